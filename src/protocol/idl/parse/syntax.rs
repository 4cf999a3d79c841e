//! The grammar: declarations as written, with names not yet looked up.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lexer::{self, Token};
use crate::protocol::idl::{EnumDef, Name, Need, StructKind, intern};
use crate::text::files::InputError;

const DEEPEST: usize = 32;

/// All files share one namespace: `fb303.fb_status` is `fb_status`.
#[derive(Default)]
pub(super) struct Declarations {
    pub structs: Vec<(Name, StructKind, Vec<FieldSyntax>)>,
    pub enums: Vec<EnumDef>,
    pub typedefs: FxHashMap<String, TypeSyntax>,
    pub constants: FxHashMap<String, Constant>,
    pub methods: Vec<MethodSyntax>,
}

pub(super) struct TypeSyntax {
    pub name: String,
    pub parameters: Vec<TypeSyntax>,
}

pub(super) enum Constant {
    /// A number, a boolean, or the name of a constant or of an enum member.
    Word(String),
    Text(String),
    List(Vec<Constant>),
    Map(Vec<(Constant, Constant)>),
}

pub(super) struct FieldSyntax {
    pub id: i16,
    pub name: Name,
    pub ty: TypeSyntax,
    pub need: Need,
    pub default: Option<Constant>,
    pub place: Place,
}

pub(super) struct MethodSyntax {
    pub name: Name,
    pub oneway: bool,
    pub args: Vec<FieldSyntax>,
    pub result: Vec<FieldSyntax>,
}

/// Where something was declared.
#[derive(Clone, Debug)]
pub(super) struct Place {
    file: std::rc::Rc<str>,
    line: usize,
}

impl Place {
    pub fn error(&self, problem: impl Into<String>) -> InputError {
        InputError { line: Some(self.line), ..InputError::new(&self.file, problem.into()) }
    }
}

impl Declarations {
    /// Adds what `text` declares, and returns the files that it includes.
    pub fn parse(&mut self, file: &str, text: &str) -> Result<Vec<(String, Place)>, InputError> {
        let file: Rc<str> = file.into();
        let tokens =
            lexer::tokens(text).map_err(|(line, problem)| Place { file: file.clone(), line }.error(problem))?;
        let mut parser = Parser { tokens, at: 0, file };
        let mut includes = Vec::new();
        while parser.peek() != Token::End {
            let place = parser.place();
            match parser.word("a declaration")? {
                "include" => includes.push((parser.quoted()?, place)),
                "cpp_include" => drop(parser.quoted()?),
                "namespace" => parser.at = (parser.at + 2).min(parser.tokens.len() - 1),
                "typedef" => {
                    let ty = parser.ty(0)?;
                    self.typedefs.insert(parser.word("the type's name")?.into(), ty);
                }
                "const" => {
                    parser.ty(0)?;
                    let name = parser.word("the constant's name")?.into();
                    parser.expect('=')?;
                    self.constants.insert(name, parser.constant(0)?);
                }
                "enum" => self.enums.push(parser.enumeration()?),
                "struct" => self.structs.push(parser.structure(StructKind::Struct)?),
                "union" => self.structs.push(parser.structure(StructKind::Union)?),
                "exception" => self.structs.push(parser.structure(StructKind::Exception)?),
                "service" => self.methods.extend(parser.service()?),
                other => {
                    return Err(
                        place.error(format!("expected a declaration such as struct or service, found \"{other}\""))
                    );
                }
            }
            parser.end_of_item()?;
        }
        Ok(includes)
    }
}

pub(super) fn integer(word: &str) -> Option<i64> {
    word.strip_prefix("0x").map_or_else(|| word.parse().ok(), |hex| i64::from_str_radix(hex, 16).ok())
}

struct Parser<'a> {
    tokens: Vec<(Token<'a>, usize)>,
    at: usize,
    file: Rc<str>,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Token<'a> {
        self.tokens[self.at].0
    }

    fn place(&self) -> Place {
        Place { file: self.file.clone(), line: self.tokens[self.at].1 }
    }

    fn unexpected(&self, wanted: &str) -> InputError {
        self.place().error(format!("expected {wanted}, found {}", self.peek()))
    }

    fn eat(&mut self, token: Token<'_>) -> bool {
        let found = self.peek() == token;
        self.at += usize::from(found);
        found
    }

    fn symbol(&mut self, symbol: char) -> bool {
        self.eat(Token::Symbol(symbol))
    }

    fn expect(&mut self, symbol: char) -> Result<(), InputError> {
        if self.symbol(symbol) { Ok(()) } else { Err(self.unexpected(&format!("\"{symbol}\""))) }
    }

    fn word(&mut self, wanted: &str) -> Result<&'a str, InputError> {
        let Token::Word(word) = self.peek() else { return Err(self.unexpected(wanted)) };
        self.at += 1;
        Ok(word)
    }

    fn quoted(&mut self) -> Result<String, InputError> {
        let Token::Quoted(text) = self.peek() else { return Err(self.unexpected("a quoted string")) };
        self.at += 1;
        Ok(lexer::unescape(text))
    }

    fn number<T: TryFrom<i64>>(&mut self, wanted: &str) -> Result<T, InputError> {
        let number = if let Token::Word(word) = self.peek() { integer(word) } else { None };
        let number = number.and_then(|number| T::try_from(number).ok()).ok_or_else(|| self.unexpected(wanted))?;
        self.at += 1;
        Ok(number)
    }

    fn annotations(&mut self) -> Result<(), InputError> {
        if self.symbol('(') {
            while !self.symbol(')') {
                if self.peek() == Token::End {
                    return Err(self.unexpected("\")\""));
                }
                self.at += 1;
            }
        }
        Ok(())
    }

    fn end_of_item(&mut self) -> Result<(), InputError> {
        self.annotations()?;
        let _ = self.symbol(',') || self.symbol(';');
        Ok(())
    }

    fn until<T>(
        &mut self,
        close: char,
        mut item: impl FnMut(&mut Self) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let mut items = Vec::new();
        while !self.symbol(close) {
            items.push(item(self)?);
            self.end_of_item()?;
        }
        Ok(items)
    }

    fn deeper(&self, depth: usize) -> Result<usize, InputError> {
        if depth < DEEPEST {
            Ok(depth + 1)
        } else {
            Err(self.place().error(format!("this nests more than {DEEPEST} deep")))
        }
    }

    fn ty(&mut self, depth: usize) -> Result<TypeSyntax, InputError> {
        let depth = self.deeper(depth)?;
        let name = self.word("a type")?.rsplit('.').next().unwrap_or_default().into();
        let parameters = if self.symbol('<') { self.until('>', |parser| parser.ty(depth))? } else { Vec::new() };
        self.annotations()?;
        Ok(TypeSyntax { name, parameters })
    }

    fn constant(&mut self, depth: usize) -> Result<Constant, InputError> {
        let depth = self.deeper(depth)?;
        if self.symbol('[') {
            self.until(']', |parser| parser.constant(depth)).map(Constant::List)
        } else if self.symbol('{') {
            let entry = |parser: &mut Self| {
                let key = parser.constant(depth)?;
                parser.expect(':')?;
                Ok((key, parser.constant(depth)?))
            };
            self.until('}', entry).map(Constant::Map)
        } else if matches!(self.peek(), Token::Quoted(_)) {
            self.quoted().map(Constant::Text)
        } else {
            self.word("a value").map(|word| Constant::Word(word.into()))
        }
    }

    fn enumeration(&mut self) -> Result<EnumDef, InputError> {
        let name = intern(self.word("the enum's name")?);
        self.expect('{')?;
        let mut last = -1_i32;
        let members = self.until('}', |parser| {
            let name = intern(parser.word("an enum member")?);
            last = if parser.symbol('=') { parser.number("a 32-bit number")? } else { last.wrapping_add(1) };
            Ok((name, last))
        })?;
        Ok(EnumDef { name, members })
    }

    fn structure(&mut self, kind: StructKind) -> Result<(Name, StructKind, Vec<FieldSyntax>), InputError> {
        let name = intern(self.word("a name")?);
        Ok((name, kind, self.fields('{', '}')?))
    }

    /// Fields without an id count down from -1, as in Apache's compiler.
    fn fields(&mut self, open: char, close: char) -> Result<Vec<FieldSyntax>, InputError> {
        self.expect(open)?;
        let mut implicit = 0_i16;
        let mut ids = rustc_hash::FxHashSet::default();
        self.until(close, |parser| {
            let place = parser.place();
            let id = if parser.tokens.get(parser.at + 1).is_some_and(|next| next.0 == Token::Symbol(':')) {
                let id = parser.number("a 16-bit field id")?;
                parser.expect(':')?;
                id
            } else {
                implicit = implicit.saturating_sub(1);
                implicit
            };
            if !ids.insert(id) {
                return Err(place.error(format!("field id {id} is used twice; give each field its own")));
            }
            let mut keywords = [("required", Need::Required), ("optional", Need::Optional)].into_iter();
            let need = keywords.find(|(word, _)| parser.eat(Token::Word(word))).map_or(Need::Default, |found| found.1);
            let ty = parser.ty(0)?;
            parser.symbol('&');
            let name = intern(parser.word("a field name")?);
            let default = parser.symbol('=').then(|| parser.constant(0)).transpose()?;
            Ok(FieldSyntax { id, name, ty, need, default, place })
        })
    }

    fn service(&mut self) -> Result<Vec<MethodSyntax>, InputError> {
        self.word("the service's name")?;
        if self.eat(Token::Word("extends")) {
            self.word("the name of a service")?;
        }
        self.expect('{')?;
        self.until('}', |parser| {
            let place = parser.place();
            let oneway = parser.eat(Token::Word("oneway"));
            let ty = parser.ty(0)?;
            let name = intern(parser.word("a method name")?);
            let args = parser.fields('(', ')')?;
            let mut result = if parser.eat(Token::Word("throws")) { parser.fields('(', ')')? } else { Vec::new() };
            if ty.name != "void" {
                result.insert(0, FieldSyntax { id: 0, name: "success", ty, need: Need::Default, default: None, place });
            }
            Ok(MethodSyntax { name, oneway, args, result })
        })
    }
}
