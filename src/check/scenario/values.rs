//! Values as YAML, and back by their IDL type.

use base64::prelude::{BASE64_STANDARD, Engine};
use rustc_hash::FxHashSet;

use crate::protocol::idl::{Data, Idl, Record, StructDef, Type, raw_field_id, raw_field_name};
use crate::protocol::wire::{Kind, Value};
use crate::text::files::InputError;
use crate::text::yaml::{Node, Yaml};

/// YAML allows no longer key.
const LONGEST_KEY: usize = 160;

pub fn to_yaml(data: &Data) -> Yaml {
    match data {
        Data::Bool(value) => Yaml::plain(value),
        Data::Int(value) => Yaml::plain(value),
        Data::Double(value) => double(value.0),
        Data::Text(text) => Yaml::text(text.as_str()),
        Data::Bytes(bytes) => Yaml::map([("base64", Yaml::text(BASE64_STANDARD.encode(bytes)))]),
        Data::List(items) | Data::Set(items) => Yaml::List(items.iter().map(to_yaml).collect()),
        Data::Struct(record) => Yaml::map(record.iter().map(|(name, value)| (name, to_yaml(value)))),
        Data::Raw(value) => Yaml::map([(value.kind().name(), raw_to_yaml(value))]),
        Data::Map(entries) => {
            let mut seen = FxHashSet::default();
            let mut plain =
                |key| Data::as_text(key).filter(|key| key.len() <= LONGEST_KEY && *key != "<<" && seen.insert(*key));
            match entries.iter().map(|(key, _)| plain(key)).collect::<Option<Vec<_>>>() {
                Some(keys) => Yaml::map(keys.into_iter().zip(entries.iter().map(|entry| to_yaml(&entry.1)))),
                None => pairs(entries.iter().map(|(key, value)| (to_yaml(key), to_yaml(value)))),
            }
        }
    }
}

/// A value on one short line, for messages.
pub fn brief(data: &Data) -> String {
    const WIDTH: usize = 240;
    match data {
        // Bare of the quotes that YAML wants around a variable.
        Data::Text(text)
            if !text.is_empty() && text.len() <= WIDTH && text.trim() == text && !text.contains(char::is_control) =>
        {
            text.to_string()
        }
        Data::List(items) | Data::Set(items) => {
            Yaml::List(items.iter().take(WIDTH).map(to_yaml).collect()).one_line(WIDTH)
        }
        _ => to_yaml(data).one_line(WIDTH),
    }
}

fn pairs(entries: impl Iterator<Item = (Yaml, Yaml)>) -> Yaml {
    Yaml::List(entries.map(|(key, value)| Yaml::map([("key", key), ("value", value)])).collect())
}

fn double(value: f64) -> Yaml {
    Yaml::Plain(match value {
        f64::INFINITY => ".inf".into(),
        f64::NEG_INFINITY => "-.inf".into(),
        _ if value.is_nan() => ".nan".into(),
        _ => format!("{value:?}"),
    })
}

fn raw_to_yaml(value: &Value) -> Yaml {
    let kind = |kind: &Kind| Yaml::text(kind.name());
    match value {
        Value::Bool(value) => Yaml::plain(value),
        Value::I8(value) => Yaml::plain(value),
        Value::I16(value) => Yaml::plain(value),
        Value::I32(value) => Yaml::plain(value),
        Value::I64(value) => Yaml::plain(value),
        Value::Double(bits) => double(f64::from_bits(*bits)),
        Value::Bytes(bytes) => to_yaml(&Data::from_bytes(bytes.clone())),
        Value::Struct(fields) => {
            let field =
                |(id, value): &(i16, Value)| (Yaml::plain(id), Yaml::map([(value.kind().name(), raw_to_yaml(value))]));
            pairs(fields.iter().map(field))
        }
        Value::List(of, items) | Value::Set(of, items) => {
            Yaml::map([("of", kind(of)), ("items", Yaml::List(items.iter().map(raw_to_yaml).collect()))])
        }
        Value::Map(key, value, entries) => {
            let items = pairs(entries.iter().map(|(key, value)| (raw_to_yaml(key), raw_to_yaml(value))));
            Yaml::map([("keys", kind(key)), ("of", kind(value)), ("items", items)])
        }
    }
}

/// Reads values of one IDL's types.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    idl: &'a Idl,
    /// Whether a matcher such as `<time>` may stand for a value.
    matchers: bool,
    check_text: &'a dyn Fn(&str, Node<'_>) -> Result<(), InputError>,
}

impl<'a> Values<'a> {
    pub fn new(idl: &'a Idl) -> Self {
        Self { idl, matchers: false, check_text: &|_, _| Ok(()) }
    }

    pub fn idl(self) -> &'a Idl {
        self.idl
    }

    #[must_use]
    pub fn with_matchers(self) -> Self {
        Self { matchers: true, ..self }
    }

    #[must_use]
    pub fn checking(self, check_text: &'a dyn Fn(&str, Node<'_>) -> Result<(), InputError>) -> Self {
        Self { check_text, ..self }
    }

    /// A field that is null or empty is unset.
    pub fn record(self, def: &StructDef, node: Node<'_>) -> Result<Record, InputError> {
        let field = |(name, node): (&str, Node<'_>)| match (def.field(name), raw_field_id(name)) {
            (Some(field), _) => Ok((field.name, self.value(&field.ty, node)?)),
            (None, Some(id)) => {
                Ok((raw_field_name(id, name.matches('\'').count().min(3)), Data::Raw(typed_raw(node)?.into())))
            }
            (None, None) => {
                Err(node.unknown(&format!("{} field", def.name), name, def.fields.iter().map(|field| field.name)))
            }
        };
        node.entries()?
            .into_iter()
            .filter(|(name, node)| !node.is_null() || def.field(name).is_none())
            .map(field)
            .collect()
    }

    pub fn value(self, ty: &Type, node: Node<'_>) -> Result<Data, InputError> {
        let stands_in =
            |text: &&str| (text.starts_with("${") && text.ends_with('}')) || (self.matchers && text.starts_with('<'));
        if let Some(text) = node.as_string().filter(stands_in) {
            return self.text(text, node);
        }
        let many = |of| node.items()?.map(|item| self.value(of, item)).collect::<Result<_, _>>();
        Ok(match ty {
            Type::Bool => Data::Bool(node.bool()?),
            Type::I8 => Data::Int(narrow::<i8>(node)?.into()),
            Type::I16 => Data::Int(narrow::<i16>(node)?.into()),
            Type::I32 => Data::Int(narrow::<i32>(node)?.into()),
            Type::I64 => Data::Int(node.int()?),
            Type::Double => node.float()?.into(),
            Type::String | Type::Binary if node.is_map() => Data::from_bytes(bytes(node)?),
            Type::String | Type::Binary => self.text(node.text()?, node)?,
            Type::List(of) => Data::List(many(of)?),
            Type::Set(of) => Data::Set(many(of)?),
            Type::Map(key, value) if node.is_list() => {
                Data::Map(read_pairs(node, |pair| Ok((self.value(key, pair[0])?, self.value(value, pair[1])?)))?.into())
            }
            Type::Map(key, value) => {
                let entry = |(name, node)| Ok((self.key(key, name, node)?, self.value(value, node)?));
                Data::Map(node.entries()?.into_iter().map(entry).collect::<Result<_, InputError>>()?)
            }
            Type::Struct(index) => self.record(&self.idl.structs[*index], node)?.into(),
            Type::Enum(_) => self.key(ty, node.text()?, node)?,
        })
    }

    fn text(self, text: &str, node: Node<'_>) -> Result<Data, InputError> {
        (self.check_text)(text, node)?;
        Ok(text.into())
    }

    /// A scalar of a type that can be the key of a YAML mapping.
    fn key(self, ty: &Type, text: &str, node: Node<'_>) -> Result<Data, InputError> {
        match (ty, text.parse::<i64>()) {
            (Type::Enum(index), number) => {
                let def = &self.idl.enums[*index];
                let number = def.number_of(text).or_else(|| number.ok()?.try_into().ok());
                let number =
                    number.ok_or_else(|| node.unknown(def.name, text, def.members.iter().map(|member| member.0)))?;
                Ok(def.data(number))
            }
            (Type::I8 | Type::I16 | Type::I32 | Type::I64, Ok(number)) => Ok(Data::Int(number)),
            (Type::String | Type::Binary, _) => self.text(text, node),
            _ if text.starts_with("${") || (self.matchers && text.starts_with('<')) => self.text(text, node),
            _ => Err(node.error(format!(
                "\"{text}\" is not a {}; a map can also be a list of {{key, value}}",
                self.idl.type_name(ty)
            ))),
        }
    }
}

fn narrow<T: TryFrom<i64>>(node: Node<'_>) -> Result<T, InputError> {
    let number = node.int()?;
    number.try_into().map_err(|_| node.error(format!("{number} does not fit an {}", std::any::type_name::<T>())))
}

fn bytes(node: Node<'_>) -> Result<Vec<u8>, InputError> {
    if !node.is_map() {
        return Ok(node.text()?.into());
    }
    let Ok([Some(encoded)]) = node.fields(["base64"]) else {
        return Err(node.error("expected text, or {base64: ...} for bytes"));
    };
    BASE64_STANDARD.decode(encoded.text()?).map_err(|cause| node.error(format!("this is not base64: {cause}")))
}

fn read_pairs<T>(node: Node<'_>, read: impl Fn([Node<'_>; 2]) -> Result<T, InputError>) -> Result<Vec<T>, InputError> {
    let pair = |item: Node<'_>| match item.fields(["key", "value"])? {
        [Some(key), Some(value)] => read([key, value]),
        _ => Err(item.error("expected {key: ..., value: ...}")),
    };
    node.items()?.map(pair).collect()
}

fn typed_raw(node: Node<'_>) -> Result<Value, InputError> {
    let typed = node.entries().ok().and_then(|entries| match entries[..] {
        [(kind, value)] => Some((Kind::named(kind)?, value)),
        _ => None,
    });
    let (kind, value) =
        typed.ok_or_else(|| node.error("a field given by its id needs its type, as in {i32: 5} or {string: text}"))?;
    raw(kind, value)
}

fn raw(kind: Kind, node: Node<'_>) -> Result<Value, InputError> {
    let named = |name: Option<Node<'_>>| {
        name.and_then(|name| Kind::named(name.as_string()?))
            .ok_or_else(|| node.error("expected element types, as in {of: i32, items: [1]}"))
    };
    Ok(match kind {
        Kind::Bool => Value::Bool(node.bool()?),
        Kind::I8 => Value::I8(narrow(node)?),
        Kind::I16 => Value::I16(narrow(node)?),
        Kind::I32 => Value::I32(narrow(node)?),
        Kind::I64 => Value::I64(node.int()?),
        Kind::Double => Value::Double(node.float()?.to_bits()),
        Kind::Bytes => Value::Bytes(bytes(node)?),
        Kind::Struct => Value::Struct(read_pairs(node, |[id, value]| Ok((narrow(id)?, typed_raw(value)?)))?),
        Kind::List | Kind::Set | Kind::Map => {
            let [keys, of, items] = node.fields(["keys", "of", "items"])?;
            let of = named(of)?;
            let items = items.ok_or_else(|| node.error("\"items\" is missing"))?;
            let elements = || items.items()?.map(|item| raw(of, item)).collect::<Result<_, _>>();
            match kind {
                Kind::List => Value::List(of, elements()?),
                Kind::Set => Value::Set(of, elements()?),
                _ => {
                    let keys = named(keys)?;
                    Value::Map(keys, of, read_pairs(items, |[key, value]| Ok((raw(keys, key)?, raw(of, value)?)))?)
                }
            }
        }
    })
}
