use std::ops::Range;

use super::FilterError;
use super::lexer::{Token, tokens};
use super::{Condition, Constant, Grammar, Key, Literal, Operator, ValueKind};

type Parsed<T> = Result<T, FilterError>;

/// No release takes these for the name of a key.
const KEYWORDS: [&str; 8] = ["and", "or", "not", "like", "in", "between", "const", "struct"];

/// Parentheses are the only recursion. Engines nest one pair for each term of a long `or`.
const DEEPEST: usize = 500;

const OPERATORS: [Operator; 6] =
    [Operator::Equal, Operator::Unequal, Operator::Less, Operator::AtMost, Operator::Greater, Operator::AtLeast];

pub fn parse(filter: &str, grammar: Grammar) -> Parsed<Condition<'_>> {
    let (tokens, places): (Vec<_>, Vec<_>) = tokens(filter)?.into_iter().unzip();
    if tokens.is_empty() {
        return Ok(Condition::All(Vec::new()));
    }
    let mut parser = Parser { filter, places: &places, rest: &tokens, grammar };
    let condition = parser.condition(0)?;
    if parser.rest.is_empty() { Ok(condition) } else { Err(parser.expected("the end")) }
}

impl<'a> Condition<'a> {
    /// `None` for text that is no filter.
    pub fn parse(filter: &'a str) -> Option<Self> {
        parse(filter, Grammar::Modern).ok()
    }
}

struct Parser<'a, 't> {
    filter: &'a str,
    /// Where each token of the whole filter stands.
    places: &'t [Range<usize>],
    rest: &'t [Token<'a>],
    grammar: Grammar,
}

/// One part stands for itself, so that parentheses around nothing else add no depth.
fn joined<'a>(mut parts: Vec<Condition<'a>>, join: fn(Vec<Condition<'a>>) -> Condition<'a>) -> Condition<'a> {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}

impl<'a> Parser<'a, '_> {
    fn condition(&mut self, depth: usize) -> Parsed<Condition<'a>> {
        if depth > DEEPEST {
            return Err(FilterError::TooDeep(DEEPEST));
        }
        let mut any = Vec::new();
        let mut all = Vec::new();
        loop {
            if !self.at_keys_in() && self.take("(") {
                all.push(self.condition(depth + 1)?);
                self.expect(")")?;
            } else {
                all.push(self.term()?);
            }
            if !self.take("and") {
                any.push(joined(std::mem::take(&mut all), Condition::All));
                if !self.take("or") {
                    return Ok(joined(any, Condition::Any));
                }
            }
        }
    }

    /// At `(day) in …` or `(struct(day, hour)) in …`, whose parenthesis opens no condition.
    fn at_keys_in(&self) -> bool {
        matches!(self.rest, [open, first, second, ..] if open.is("(") && (second.is(")") || first.is("struct") && second.is("(")))
    }

    fn term(&mut self) -> Parsed<Condition<'a>> {
        if let Some(constant) = self.constant() {
            let operator = self.operator()?.mirrored();
            return Ok(Condition::compare(self.key()?, operator, constant));
        }
        let enclosed = self.take("(");
        let several =
            matches!(self.rest, [first, second, ..] if first.is("struct") && second.is("(")) && self.take("struct");
        let keys = if several { self.list(Self::key)? } else { vec![self.key()?] };
        if enclosed {
            self.expect(")")?;
        }
        if several { self.rows_in(&keys) } else { self.test(keys[0], enclosed) }
    }

    fn test(&mut self, key: Key<'a>, takes_list: bool) -> Parsed<Condition<'a>> {
        let compare = |operator, constant| Condition::compare(key, operator, constant);
        if self.take("like") {
            return Ok(compare(Operator::Like, self.need_constant()?));
        }
        let negated = self.take("not");
        if self.take("between") {
            let low = self.need_constant()?;
            self.expect("and")?;
            let high = self.need_constant()?;
            return Ok(if negated {
                Condition::Any(vec![compare(Operator::Less, low), compare(Operator::Greater, high)])
            } else {
                Condition::All(vec![compare(Operator::AtLeast, low), compare(Operator::AtMost, high)])
            });
        }
        if takes_list && self.take("in") {
            return Ok(Condition::In { key, constants: self.list(Self::need_constant)?, negated });
        }
        if negated {
            return Err(self.expected("BETWEEN or IN"));
        }
        Ok(compare(self.operator()?, self.need_constant()?))
    }

    /// `[not] in (const struct(1, 'a'), …)`
    fn rows_in(&mut self, keys: &[Key<'a>]) -> Parsed<Condition<'a>> {
        let negated = self.take("not");
        self.expect("in")?;
        let operator = if negated { Operator::Unequal } else { Operator::Equal };
        let rows = self.list(|parser| {
            parser.expect("const")?;
            parser.expect("struct")?;
            let row = parser.list(Self::need_constant)?;
            if row.len() != keys.len() {
                return Err(FilterError::StructSize);
            }
            let tests = keys.iter().zip(row).map(|(key, constant)| Condition::compare(*key, operator, constant));
            Ok(if negated { Condition::Any(tests.collect()) } else { Condition::All(tests.collect()) })
        })?;
        Ok(if negated { Condition::All(rows) } else { Condition::Any(rows) })
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.expect("(")?;
        let mut items = vec![item(self)?];
        while self.take(",") {
            items.push(item(self)?);
        }
        self.expect(")").map(|()| items)
    }

    fn key(&mut self) -> Parsed<Key<'a>> {
        let [token @ (Token::Word(name) | Token::Name(name)), rest @ ..] = self.rest else {
            return Err(self.expected("a column"));
        };
        let is_no_name = name.contains('-') || KEYWORDS.iter().any(|keyword| token.is(keyword));
        if matches!(token, Token::Word(_)) && is_no_name {
            return Err(self.expected("a column"));
        }
        self.rest = rest;
        Ok(Key { name, has_backticks: matches!(token, Token::Name(_)) })
    }

    fn operator(&mut self) -> Parsed<Operator> {
        if self.take("<>") {
            return Ok(Operator::Unequal);
        }
        OPERATORS.into_iter().find(|operator| self.take(operator.symbol())).ok_or_else(|| self.expected("an operator"))
    }

    fn constant(&mut self) -> Option<Constant<'a>> {
        let is_date = |word| ValueKind::Date.read(word).is_some();
        let (literal, length) = match self.rest {
            [Token::Quoted(text), ..] => (Literal::Quoted(text), 1),
            [Token::Word(word), ..] if word.parse::<i64>().is_ok() => (Literal::Integer(word), 1),
            [Token::Word(word), ..] if is_date(word) => (Literal::Date(word), 1),
            [keyword, Token::Word(word), ..] if keyword.is("date") && is_date(word) => (Literal::Date(word), 2),
            [keyword, Token::Quoted(text), ..]
                if self.grammar == Grammar::Modern && (keyword.is("date") || keyword.is("timestamp")) =>
            {
                (Literal::Date(text), 2)
            }
            _ => return None,
        };
        let places = &self.places[self.places.len() - self.rest.len()..];
        self.rest = &self.rest[length..];
        Some(Constant { literal, spelling: &self.filter[places[0].start..places[length - 1].end] })
    }

    fn need_constant(&mut self) -> Parsed<Constant<'a>> {
        self.constant().ok_or_else(|| self.expected("a string, an integer or a date"))
    }

    fn take(&mut self, keyword: &str) -> bool {
        let found = self.rest.first().is_some_and(|token| token.is(keyword));
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn expect(&mut self, keyword: &str) -> Parsed<()> {
        if self.take(keyword) { Ok(()) } else { Err(self.expected(keyword)) }
    }

    fn expected(&self, wanted: &str) -> FilterError {
        let found = match self.rest.first() {
            Some(Token::Word(text) | Token::Name(text) | Token::Quoted(text) | Token::Symbol(text)) => text,
            None => "the end",
        };
        FilterError::Expected { wanted: wanted.into(), found: found.into() }
    }
}
