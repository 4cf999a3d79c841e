//! Looks up the names in declarations.

use rustc_hash::FxHashMap;

use super::syntax::{Constant, Declarations, FieldSyntax, TypeSyntax, integer};
use crate::protocol::idl::{Data, Field, Idl, Method, Name, StructDef, StructKind, Type};
use crate::text::files::InputError;

/// Typedefs and constants can refer to each other in circles, or double at each turn.
const MOST_PARTS: usize = 200;

pub(super) fn resolve(declared: &Declarations) -> Result<Idl, InputError> {
    let structs = declared.structs.iter().enumerate().map(|(index, def)| (def.0, Type::Struct(index)));
    let enums = declared.enums.iter().enumerate().map(|(index, def)| (def.name, Type::Enum(index)));
    let resolver = Resolver { declared, named: structs.chain(enums).collect() };
    let mut idl = Idl { enums: declared.enums.clone(), ..Idl::default() };
    for (name, kind, fields) in &declared.structs {
        idl.structs.push(resolver.structure(name, *kind, fields)?);
    }
    for method in &declared.methods {
        let args = resolver.structure(method.name, StructKind::Struct, &method.args)?;
        let result = resolver.structure(method.name, StructKind::Struct, &method.result)?;
        idl.methods.entry(method.name).or_insert(Method { name: method.name, oneway: method.oneway, args, result });
    }
    Ok(idl)
}

struct Resolver<'a> {
    declared: &'a Declarations,
    named: FxHashMap<Name, Type>,
}

#[derive(Debug, thiserror::Error)]
enum FieldError {
    #[error("this refers to itself, or has too many parts")]
    TooManyParts,
    #[error("unknown type \"{0}\"; declare it, or include the file that does")]
    UnknownType(String),
    #[error("the default value does not fit the field's type")]
    DefaultMisfit,
}

fn spend(budget: &mut usize) -> Result<(), FieldError> {
    *budget = budget.checked_sub(1).ok_or(FieldError::TooManyParts)?;
    Ok(())
}

impl Resolver<'_> {
    fn structure(&self, name: Name, kind: StructKind, fields: &[FieldSyntax]) -> Result<StructDef, InputError> {
        let fields =
            fields.iter().map(|field| self.field(field).map_err(|problem| field.place.error(problem.to_string())));
        Ok(StructDef { name, kind, fields: fields.collect::<Result<_, _>>()? })
    }

    fn field(&self, field: &FieldSyntax) -> Result<Field, FieldError> {
        let mut budget = MOST_PARTS;
        let ty = self.ty(&field.ty, &mut budget)?;
        let default = field.default.as_ref().map(|value| self.constant(&ty, value, &mut budget)).transpose()?;
        Ok(Field { id: field.id, name: field.name, ty, need: field.need, default: default.map(Data::canonical) })
    }

    fn ty(&self, syntax: &TypeSyntax, budget: &mut usize) -> Result<Type, FieldError> {
        spend(budget)?;
        let mut inner = |syntax| self.ty(syntax, budget).map(Box::new);
        Ok(match (syntax.name.as_str(), syntax.parameters.as_slice()) {
            ("bool", []) => Type::Bool,
            ("byte" | "i8", []) => Type::I8,
            ("i16", []) => Type::I16,
            ("i32", []) => Type::I32,
            ("i64", []) => Type::I64,
            ("double", []) => Type::Double,
            ("string", []) => Type::String,
            ("binary", []) => Type::Binary,
            ("list", [of]) => Type::List(inner(of)?),
            ("set", [of]) => Type::Set(inner(of)?),
            ("map", [key, value]) => Type::Map(inner(key)?, inner(value)?),
            (name, _) => match (self.named.get(name), self.declared.typedefs.get(name)) {
                (Some(ty), _) => ty.clone(),
                (None, Some(aliased)) => *inner(aliased)?,
                (None, None) => {
                    return Err(FieldError::UnknownType(name.into()));
                }
            },
        })
    }

    fn constant(&self, ty: &Type, value: &Constant, budget: &mut usize) -> Result<Data, FieldError> {
        spend(budget)?;
        let mut many =
            |of, items: &[Constant]| items.iter().map(|item| self.constant(of, item, budget)).collect::<Result<_, _>>();
        match (ty, value) {
            (Type::String | Type::Binary, Constant::Text(text)) => Ok(text.into()),
            (Type::List(of), Constant::List(items)) => many(of, items).map(Data::List),
            (Type::Set(of), Constant::List(items)) => many(of, items).map(Data::Set),
            (Type::Map(key, value), Constant::Map(entries)) => {
                let entry = |entry: &(_, _)| {
                    Ok((self.constant(key, &entry.0, budget)?, self.constant(value, &entry.1, budget)?))
                };
                entries.iter().map(entry).collect::<Result<_, FieldError>>().map(Data::Map)
            }
            (Type::Struct(index), Constant::Map(entries)) => {
                let field = |(key, value): &(Constant, Constant)| {
                    let Constant::Text(key) = key else { return Err(FieldError::DefaultMisfit) };
                    let field = self.declared.structs[*index]
                        .2
                        .iter()
                        .find(|field| field.name == key)
                        .ok_or(FieldError::DefaultMisfit)?;
                    Ok((field.name, self.constant(&self.ty(&field.ty, budget)?, value, budget)?))
                };
                entries.iter().map(field).collect::<Result<_, _>>().map(Data::Struct)
            }
            (_, Constant::Word(word)) => {
                let bare = word.rsplit('.').next().unwrap_or_default();
                match (self.literal(ty, word, bare), self.declared.constants.get(bare)) {
                    (Some(data), _) => Ok(data),
                    (None, Some(named)) => self.constant(ty, named, budget),
                    (None, None) => Err(FieldError::DefaultMisfit),
                }
            }
            _ => Err(FieldError::DefaultMisfit),
        }
    }

    fn literal(&self, ty: &Type, word: &str, bare: &str) -> Option<Data> {
        match ty {
            Type::Bool => word.parse().ok().or_else(|| integer(word).map(|number| number != 0)).map(Data::Bool),
            Type::I8 | Type::I16 | Type::I32 | Type::I64 => integer(word).map(Data::Int),
            Type::Double => word.parse::<f64>().ok().map(Data::from),
            Type::Enum(index) => {
                let def = &self.declared.enums[*index];
                Some(def.data(def.number_of(bare).or_else(|| integer(word)?.try_into().ok())?))
            }
            _ => None,
        }
    }
}
