//! A filter as it is written, before the types of its keys are known.

use std::fmt;

use super::Literal;

#[derive(Clone, Debug)]
pub enum Condition<'a> {
    All(Vec<Self>),
    Any(Vec<Self>),
    Compare(Comparison<'a>),
    In { key: Key<'a>, constants: Vec<Constant<'a>>, negated: bool },
}

/// The key stands first, also where the filter has it last.
#[derive(Clone, Copy, Debug)]
pub struct Comparison<'a> {
    pub key: Key<'a>,
    pub operator: Operator,
    pub constant: Constant<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    pub name: &'a str,
    pub has_backticks: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Constant<'a> {
    pub literal: Literal<'a>,
    /// With its quotes, and any `date` before them.
    pub spelling: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Like,
}

impl Operator {
    pub(super) fn symbol(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::Like => "like",
        }
    }

    /// What says the same once the two sides have changed places.
    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            same => same,
        }
    }
}

impl<'a> Condition<'a> {
    pub fn compare(key: Key<'a>, operator: Operator, constant: Constant<'a>) -> Self {
        Self::Compare(Comparison { key, operator, constant })
    }

    /// Puts what `replace` gives in the place of each comparison. A list counts as one comparison for each constant.
    #[must_use]
    pub fn map(&self, replace: &mut impl FnMut(Comparison<'a>) -> Self) -> Self {
        match self {
            Self::All(parts) => Self::All(parts.iter().map(|part| part.map(replace)).collect()),
            Self::Any(parts) => Self::Any(parts.iter().map(|part| part.map(replace)).collect()),
            Self::Compare(comparison) => replace(*comparison),
            Self::In { key, constants, negated } => {
                let operator = if *negated { Operator::Unequal } else { Operator::Equal };
                let parts = constants.iter().map(|&constant| replace(Comparison { key: *key, operator, constant }));
                if *negated { Self::All(parts.collect()) } else { Self::Any(parts.collect()) }
            }
        }
    }
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_backticks { write!(out, "`{}`", self.name) } else { out.write_str(self.name) }
    }
}

/// The text of a filter that means the same.
impl fmt::Display for Condition<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All(parts) => write_joined(out, parts, "and"),
            Self::Any(parts) => write_joined(out, parts, "or"),
            Self::Compare(Comparison { key, operator, constant }) => {
                write!(out, "{key} {} {}", operator.symbol(), constant.spelling)
            }
            Self::In { key, constants, negated } => {
                let spellings: Vec<_> = constants.iter().map(|constant| constant.spelling).collect();
                write!(out, "({key}) {}in ({})", if *negated { "not " } else { "" }, spellings.join(", "))
            }
        }
    }
}

fn write_joined(out: &mut fmt::Formatter<'_>, parts: &[Condition<'_>], word: &str) -> fmt::Result {
    match parts {
        [] => Ok(()),
        [only] => write!(out, "{only}"),
        [first, rest @ ..] => {
            write!(out, "({first}")?;
            for part in rest {
                write!(out, " {word} {part}")?;
            }
            out.write_str(")")
        }
    }
}
