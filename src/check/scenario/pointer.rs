use crate::protocol::idl::{Data, Idl, Type};
use crate::text::files::suggestion;

/// One place in a reply: `lockid`, `txn_ids[0]`, `table.parameters[key]`, or `$` for all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pointer(Vec<Hop>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Hop {
    Field(String),
    /// A position in a list, or a key of a map.
    Index(String),
}

#[derive(Debug, thiserror::Error)]
pub enum PointerError {
    #[error("a closing ] is missing")]
    OpenBracket,
    #[error("{owner} has no [{index}]")]
    NoIndex { owner: String, index: String },
    #[error("{owner} has no field \"{name}\"{hint}")]
    NoField { owner: String, name: String, hint: String },
}

impl Pointer {
    /// Checks that the place exists in a value of type `ty`.
    pub fn parse<'a>(text: &str, idl: &'a Idl, mut ty: &'a Type) -> Result<Self, PointerError> {
        let mut rest = text.strip_prefix('$').unwrap_or(text);
        let mut hops = Vec::new();
        while !rest.is_empty() {
            let here = idl.type_name(ty);
            if let Some(bracketed) = rest.strip_prefix('[') {
                let (index, after) = bracketed.split_once(']').ok_or(PointerError::OpenBracket)?;
                ty = match ty {
                    Type::List(of) | Type::Set(of) if index.parse::<usize>().is_ok() => of,
                    Type::Map(_, value) => value,
                    _ => return Err(PointerError::NoIndex { owner: here, index: index.into() }),
                };
                hops.push(Hop::Index(index.into()));
                rest = after;
            } else {
                let named = rest.strip_prefix('.').unwrap_or(rest);
                let (name, after) = named.split_at(named.find(['.', '[']).unwrap_or(named.len()));
                let fields = if let Type::Struct(index) = ty { idl.structs[*index].fields.as_slice() } else { &[] };
                let unknown = || {
                    let hint = suggestion(name, fields.iter().map(|field| field.name));
                    PointerError::NoField { owner: here, name: name.into(), hint }
                };
                ty = &fields.iter().find(|field| field.name == name).ok_or_else(unknown)?.ty;
                hops.push(Hop::Field(name.into()));
                rest = after;
            }
        }
        Ok(Self(hops))
    }

    pub fn follow<'a>(&self, data: &'a Data) -> Option<&'a Data> {
        self.0.iter().try_fold(data, |data, hop| match (hop, data) {
            (Hop::Field(name), _) => data.as_record()?.get(name),
            (Hop::Index(key), Data::Map(_)) => data.entry(key),
            (Hop::Index(index), _) => data.items().get(index.parse::<usize>().ok()?),
        })
    }

    /// The place of `wanted`, which is a reference into `data`. Maps are not searched.
    pub fn to(wanted: &Data, data: &Data) -> Option<Self> {
        if std::ptr::eq(wanted, data) {
            return Some(Self::default());
        }
        let fields = data.as_record().into_iter().flat_map(|record| record.iter());
        let fields = fields.map(|(name, value)| (Hop::Field(name.into()), value));
        let items = data.items().iter().enumerate().map(|(index, item)| (Hop::Index(index.to_string()), item));
        fields.chain(items).find_map(|(hop, child)| Some(Self([vec![hop], Self::to(wanted, child)?.0].concat())))
    }
}

impl std::fmt::Display for Pointer {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.0.is_empty() {
            return out.write_str("$");
        }
        self.0.iter().enumerate().try_for_each(|(position, hop)| match hop {
            Hop::Field(name) => write!(out, "{}{name}", if position == 0 { "" } else { "." }),
            Hop::Index(index) => write!(out, "[{index}]"),
        })
    }
}
