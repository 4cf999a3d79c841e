use crate::hive::{Fields, Result, split_catalog};
use crate::protocol::idl::{Data, Idl, Name, Record, StructDef, Type};

/// How one legacy method is a call of a newer one that takes a single request struct.
#[derive(Clone, Copy, Debug)]
pub struct Adapter {
    pub legacy: Name,
    pub modern: Name,
    /// The request field for each legacy argument, in the order of the signature.
    fields: &'static [Name],
    /// What renaming alone cannot do to the request.
    amend: fn(&mut Record) -> Result<()>,
    /// The field of the response that holds the legacy result, unless the two are the same.
    result: Option<Name>,
    convert: fn(Data) -> Option<Data>,
}

impl Adapter {
    pub(super) const fn new(legacy: Name, modern: Name, fields: &'static [Name]) -> Self {
        Self { legacy, modern, fields, amend: |_| Ok(()), result: None, convert: Some }
    }

    pub(super) const fn amended(self, amend: fn(&mut Record) -> Result<()>) -> Self {
        Self { amend, ..self }
    }

    pub(super) const fn returning(self, field: Name) -> Self {
        Self { result: Some(field), ..self }
    }

    pub(super) const fn converted(self, convert: fn(Data) -> Option<Data>) -> Self {
        Self { convert, ..self }
    }

    /// The arguments of the modern call. It declares no capabilities, as the legacy client has none.
    pub fn call(&self, args: Record) -> Result<Record> {
        let idl = Idl::restored();
        let signature = &idl.methods[self.legacy].args;
        let argument = &idl.methods[self.modern].args.fields[0];
        let renamed =
            |(name, value)| Some((self.fields[signature.fields.iter().position(|field| field.name == name)?], value));
        let mut request: Record = args.into_iter().filter_map(renamed).collect();
        (self.amend)(&mut request)?;
        if let Type::Struct(index) = argument.ty {
            move_catalog(&mut request, &idl.structs[index])?;
        }
        Ok(Record::from_iter([(argument.name, request.into())]))
    }

    /// Each legacy argument, with the field of the request that it goes to.
    pub fn arguments(&self) -> impl Iterator<Item = (Name, Name)> {
        let signature = &Idl::restored().methods[self.legacy].args;
        signature.fields.iter().map(|argument| argument.name).zip(self.fields.iter().copied())
    }

    pub fn result_field(&self) -> Option<Name> {
        self.result
    }

    /// The legacy result, from the modern one.
    pub fn result(&self, modern: Option<Data>) -> Option<Data> {
        match self.result {
            Some(field) => modern?.as_record_mut()?.remove(field),
            None => modern,
        }
        .and_then(self.convert)
    }
}

/// Splits `@catalog#database` where the request has a field for the catalog. Without the prefix
/// that field stays unset, which means the server's default catalog.
fn move_catalog(request: &mut Record, def: &StructDef) -> Result<()> {
    let find = |names: &[&str]| names.iter().find_map(|name| def.field(name)).map(|field| field.name);
    let fields = find(&["catName", "catalogName", "cat_name"]).zip(find(&["dbName", "db_name", "name"]));
    if let Some((catalog_field, database_field)) = fields
        && let Some(name) = request.text(database_field).filter(|name| name.starts_with('@')).map(str::to_owned)
    {
        let (catalog, database) = split_catalog(&name)?;
        request.put(catalog_field, catalog);
        request.put(database_field, database);
    }
    Ok(())
}
