use std::collections::BTreeMap;

use super::{Data, Name, is_same_name};
use crate::protocol::wire::Kind;

/// A service and its types, with includes, typedefs and constants resolved.
#[derive(Debug, Default)]
pub struct Idl {
    pub structs: Vec<StructDef>,
    pub enums: Vec<EnumDef>,
    pub methods: BTreeMap<Name, Method>,
}

/// `Struct` and `Enum` index into the [`Idl`] that the type came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Bool,
    I8,
    I16,
    I32,
    I64,
    Double,
    String,
    Binary,
    List(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>, Box<Type>),
    Struct(usize),
    Enum(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Required,
    Optional,
    /// Neither keyword: always written if set, and not demanded when read.
    Default,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub id: i16,
    pub name: Name,
    pub ty: Type,
    pub need: Need,
    /// What a reader sees when the field is absent.
    pub default: Option<Data>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StructKind {
    Struct,
    Union,
    Exception,
}

#[derive(Clone, Debug)]
pub struct StructDef {
    pub name: Name,
    pub kind: StructKind,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub struct EnumDef {
    pub name: Name,
    pub members: Vec<(Name, i32)>,
}

#[derive(Clone, Debug)]
pub struct Method {
    pub name: Name,
    pub oneway: bool,
    pub args: StructDef,
    /// Field 0, `success`, unless the method is void; then the declared exceptions.
    pub result: StructDef,
}

impl Type {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Bool => Kind::Bool,
            Self::I8 => Kind::I8,
            Self::I16 => Kind::I16,
            Self::I32 | Self::Enum(_) => Kind::I32,
            Self::I64 => Kind::I64,
            Self::Double => Kind::Double,
            Self::String | Self::Binary => Kind::Bytes,
            Self::List(_) => Kind::List,
            Self::Set(_) => Kind::Set,
            Self::Map(..) => Kind::Map,
            Self::Struct(_) => Kind::Struct,
        }
    }
}

impl StructDef {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| is_same_name(field.name, name))
    }

    pub fn field_with_id(&self, id: i16) -> Option<&Field> {
        self.position(id).map(|index| &self.fields[index])
    }

    pub(super) fn position(&self, id: i16) -> Option<usize> {
        // Ids nearly always count from 1.
        let guess = (id as usize).wrapping_sub(1);
        match self.fields.get(guess) {
            Some(field) if field.id == id => Some(guess),
            _ => self.fields.iter().position(|field| field.id == id),
        }
    }
}

impl EnumDef {
    pub fn name_of(&self, number: i32) -> Option<Name> {
        self.members.iter().find(|member| member.1 == number).map(|member| member.0)
    }

    pub fn number_of(&self, name: &str) -> Option<i32> {
        self.members.iter().find(|member| member.0 == name).map(|member| member.1)
    }

    /// A member by name, and any other number as it is.
    pub fn data(&self, number: i32) -> Data {
        self.name_of(number).map_or(Data::Int(number.into()), Data::from)
    }
}

impl Method {
    /// `None` for a void method.
    pub fn returns(&self) -> Option<&Type> {
        self.result.field_with_id(0).map(|field| &field.ty)
    }

    pub fn throws(&self) -> impl Iterator<Item = &Field> {
        self.result.fields.iter().filter(|field| field.id != 0)
    }
}

impl Idl {
    pub fn method(&self, name: &str) -> Option<&Method> {
        self.methods.get(name)
    }

    pub fn struct_named(&self, name: &str) -> Option<&StructDef> {
        self.structs.iter().find(|def| def.name == name)
    }

    /// The entry of `method`'s throws clause that has the exception type `name`.
    pub fn thrown<'a>(&self, method: &'a Method, name: &str) -> Option<&'a Field> {
        method.throws().find(|field| matches!(field.ty, Type::Struct(index) if self.structs[index].name == name))
    }

    /// The type as an IDL spells it.
    pub fn type_name(&self, ty: &Type) -> String {
        match ty {
            Type::Binary => "binary".into(),
            Type::List(of) | Type::Set(of) => format!("{}<{}>", ty.kind().name(), self.type_name(of)),
            Type::Map(key, value) => format!("map<{}, {}>", self.type_name(key), self.type_name(value)),
            Type::Struct(index) => self.structs[*index].name.into(),
            Type::Enum(index) => self.enums[*index].name.into(),
            _ => ty.kind().name().into(),
        }
    }

    /// The method as an IDL declares it.
    pub fn signature(&self, method: &Method) -> String {
        let list = |fields: &mut dyn Iterator<Item = &Field>| {
            let declared = fields.map(|field| format!("{}: {} {}", field.id, self.type_name(&field.ty), field.name));
            declared.collect::<Vec<_>>().join(", ")
        };
        let oneway = if method.oneway { "oneway " } else { "" };
        let returns = method.returns().map_or("void".into(), |ty| self.type_name(ty));
        let head = format!("{oneway}{returns} {}({})", method.name, list(&mut method.args.fields.iter()));
        match list(&mut method.throws()) {
            throws if throws.is_empty() => head,
            throws => format!("{head} throws ({throws})"),
        }
    }
}
