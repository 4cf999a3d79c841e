//! Which objects a call names.

use super::rules::RULES;
use crate::check::scenario::{CLIENTS, Call, Class, Family};
pub use crate::hive::names::Object;
use crate::hive::names::{objects_in, one_or_many, texts_in};
use crate::hive::partition_name::each_value;
use crate::hive::{HIVE_CATALOG, catalog_and_database};
use crate::protocol::idl::{Data, Idl, Record};
use crate::protocol::wire::Frame;

/// The values of a partition, in the order of its table's keys. In a spec, an empty or missing one is any.
pub type Values = Vec<String>;

/// Names are in lower case, as Hive keeps them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// `None` for the server's default.
    pub catalog: Option<String>,
    pub database: String,
    pub object: Object,
    pub parts: Parts,
}

/// The parts of a table that are meant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    pub specs: Vec<Values>,
    /// Maps from keys to values, which only the table can put in order.
    pub specs_by_key: Vec<Data>,
    pub columns: Vec<String>,
}

/// The call in `frame` as a server reads it, whichever client sent it.
pub fn read_call(frame: &Frame) -> Option<Call> {
    let idl = Idl::restored();
    let method = idl.method(&frame.header().name)?;
    Some(Call { idl, method, args: idl.read_args(method, frame).ok()?, seq: frame.header().seq })
}

/// Whether it changes more than its own session.
pub fn is_write(call: &Call) -> bool {
    let rule = call.rule();
    rule.class != Class::Read && rule.family != Family::Session && !CLIENTS.is_housekeeping(call.method.name)
}

/// Whether a write names two tables, as only a rename does among the calls that alter one.
pub fn is_rename(call: &Call, mentions: &[Mention]) -> bool {
    let differs = |pair: &[Mention]| pair[0].database != pair[1].database || pair[0].object != pair[1].object;
    call.method.name.starts_with("alter_") && call.rule().family == Family::Tables && mentions.windows(2).any(differs)
}

/// Outer structs come first, so a rename has the old name before the new.
pub fn mentions(call: &Call) -> Vec<Mention> {
    let mut found = Vec::new();
    collect(&call.args, call.rule().family, None, &mut found);
    found
}

/// `owner` is the place in `found` of the nearest object that a struct further out has named.
fn collect(record: &Record, family: Family, mut owner: Option<usize>, found: &mut Vec<Mention>) {
    // Statistics name their table in a struct beside their columns.
    let heading = record.record("statsDesc").unwrap_or(record);
    let named = named_in(heading, family);
    if !named.is_empty() {
        owner = Some(found.len());
        found.extend(named);
    }
    if let Some(owner) = owner
        && RULES.parts.families.contains(&family)
    {
        found[owner].parts.add_from(heading);
    }
    for (name, value) in record.iter() {
        if name != "statsDesc" {
            for inner in one_or_many(value).iter().filter_map(Data::as_record) {
                collect(inner, family, owner, found);
            }
        }
    }
}

fn named_in(record: &Record, family: Family) -> Vec<Mention> {
    let mut found = objects_in(record);
    if found.is_empty() && family == Family::Databases {
        found.extend(texts_in(record, &["name", "databaseName", "oldDbName"]).map(|name| (name, Object::Database)));
    }
    found.into_iter().map(|(database, object)| Mention::new(record, database, object)).collect()
}

impl Mention {
    pub fn new(record: &Record, database: &str, object: Object) -> Self {
        let (prefix, database) = catalog_and_database(database);
        // Clients fill the field in for Hive 2 as well, which would not understand it as a prefix.
        let field = record.text("catName").or(record.text("catalogName")).filter(|name| *name != HIVE_CATALOG);
        let catalog = prefix.or(field).filter(|name| !name.is_empty()).map(Into::into);
        Self { catalog, database: database.to_lowercase(), object, parts: Parts::default() }
    }
}

impl Parts {
    fn add_from(&mut self, record: &Record) {
        let rule = &RULES.parts;
        for field in rule.values.iter().filter(|field| record.has(field)) {
            self.specs.push(record.texts(field).map(Into::into).collect());
        }
        self.specs.extend(texts_in(record, &rule.names).filter(|name| name.contains('=')).map(values_in));
        self.specs_by_key.extend(rule.values_by_key.iter().filter_map(|field| record.get(field)).cloned());
        self.columns.extend(texts_in(record, &rule.columns).map(str::to_lowercase));
    }
}

pub fn values_in(name: &str) -> Values {
    each_value(name).map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::check::scenario::Scenario;

    fn described(step: &str) -> String {
        let scenario = Scenario::parse("", "", &format!("{{client: trino, steps: [{{{step}}}]}}"), None).unwrap();
        let describe = |mention: Mention| {
            let name = match mention.object {
                Object::Database => mention.database,
                Object::Table(table) => format!("{}.{table}", mention.database),
                Object::Function(function) => format!("{}.{function}()", mention.database),
            };
            let specs = mention.parts.specs.iter().map(|spec| format!("[{}]", spec.join(",")));
            let words: Vec<_> = mention.catalog.into_iter().chain([name]).chain(specs).collect();
            [words, mention.parts.columns].concat().join(" ")
        };
        mentions(&scenario.steps[0].call).into_iter().map(describe).collect::<Vec<_>>().join("; ")
    }

    #[rstest]
    #[case("call: get_database, args: {name: '@lake#Sales'}", "lake sales")]
    #[case("call: get_tables, args: {db_name: d, pattern: t}", "d")]
    #[case("call: get_config_value, args: {name: d}", "")]
    #[case("call: drop_table, args: {dbname: d, name: T}", "d.t")]
    #[case(
        "call: get_table_req, args: {req: {catName: hive, dbName: d, tblName: t, capabilities: {values: [1]}}}",
        "d.t"
    )]
    #[case("call: get_table_objects_by_name, args: {dbname: d, tbl_names: [a, b]}", "d.a; d.b")]
    #[case("call: alter_table, args: {dbname: d, tbl_name: a, new_tbl: {dbName: e, tableName: b}}", "d.a; e.b")]
    #[case("call: get_function, args: {dbName: d, funcName: f}", "d.f()")]
    #[case("call: get_partitions_ps, args: {db_name: d, tbl_name: t, part_vals: ['', x]}", "d.t [,x]")]
    #[case(
        "call: drop_partitions_req, args: {req: {dbName: d, tblName: t, parts: {names: [p=a%2Fb/q=5%]}}}",
        "d.t [a/b,5%]"
    )]
    #[case(
        "call: exchange_partitions, args: {source_db: d, source_table_name: a, dest_db: e, dest_table_name: b}",
        "d.a; e.b"
    )]
    #[case("call: lock, args: {rqst: {component: [{dbname: d, tablename: t}, {dbname: e}]}}", "d.t; e")]
    #[case(
        "call: update_partition_column_statistics, \
         args: {stats_obj: {statsDesc: {dbName: d, tableName: t, partName: p=1}, statsObj: [{colName: C}]}}",
        "d.t [1] c"
    )]
    fn a_call_names_its_objects(#[case] step: &str, #[case] expected: &str) {
        assert_eq!(described(step), expected);
    }
}
