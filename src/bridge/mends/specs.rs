//! Makes a partition spec, such as `["us_east", ""]`, match only itself.
//!
//! Hive turns a spec into a pattern for the partition's name, and nothing in a value can escape a wildcard.
//! So the server's answer has too many rows, and the others are taken out of it here.

use super::exchange::{Ending, Exchange, Step};
use super::filters;
use super::lookups::Lookup;
use super::names::QualifiedTable;
use super::policy::Mend;
use super::target::Target;
use crate::hive::partition_name::{DEFAULT_PARTITION, escape_partition_value, escaped_values};
use crate::protocol::idl::{Data, Record, Reply};
use crate::protocol::wire::{Frame, Listing, Row, Value};
use crate::record;

/// Special in a regular expression, and not escaped in a name. A spec with one can miss its own partition.
const REGEX_OPERATORS: [char; 6] = ['+', '|', '(', ')', '$', '}'];

/// The wanted value of each of the first keys. An empty one stands for any.
struct Spec(Vec<String>);

impl Spec {
    fn of(values: &[Data]) -> Option<Self> {
        values.iter().map(|value| value.as_text().map(str::to_owned)).collect::<Option<_>>().map(Self)
    }

    fn is_open(&self) -> bool {
        self.0.iter().all(String::is_empty)
    }

    fn has_operator(&self) -> bool {
        self.0.iter().any(|value| value.contains(REGEX_OPERATORS))
    }

    /// A spec that finds at least the partitions of this one, however the server reads it.
    fn widened(&self) -> Data {
        Data::list(self.0.iter().map(|value| if value.contains(REGEX_OPERATORS) { "" } else { value }))
    }

    fn fits_values<'a>(&self, values: impl Iterator<Item = &'a [u8]>) -> bool {
        self.0.iter().zip(values).all(|(wanted, value)| {
            wanted.is_empty() || wanted.as_bytes() == value || wanted == DEFAULT_PARTITION && value.is_empty()
        })
    }

    fn fits_name(&self, name: &str) -> bool {
        let mut pairs = self.0.iter().zip(escaped_values(name));
        pairs.all(|(wanted, value)| wanted.is_empty() || value == escape_partition_value(wanted))
    }

    /// A row is a name, or a partition, whose field 1 has its values.
    fn fits(&self, row: &Row) -> bool {
        match &row.label {
            Some(Value::Bytes(name)) => self.fits_name(&String::from_utf8_lossy(name)),
            Some(Value::List(_, values)) => self.fits_values(values.iter().map(|value| match value {
                Value::Bytes(bytes) => bytes.as_slice(),
                _ => &[],
            })),
            _ => true,
        }
    }
}

pub async fn answer(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    let fields = exchange.request.fields().clone();
    let is_wanted = exchange.wants(Mend::SpecMatchesNeighbours) || exchange.wants(Mend::SpecReadAsRegex);
    let Some(field) = exchange.request.field_among(&["part_vals", "partVals", "partValues"]) else {
        return exchange.pass_on();
    };
    let Some(spec) = Spec::of(fields.items(field)) else { return exchange.pass_on() };
    // With names in the request, the server ignores the spec.
    if !is_wanted || spec.is_open() || fields.has("partNames") {
        return exchange.pass_on();
    }
    let mut reply = exchange.forward().await?;
    let path: &[i16] = if exchange.request.method.name.ends_with("_req") { &[0, 1] } else { &[0] };
    let limit_field = exchange.request.field_among(&["max_parts", "maxParts"]);
    let limit = limit_field.and_then(|field| usize::try_from(fields.int(field)?).ok());

    let mut sifted = Sifted::of(&reply, path, &spec, None);
    let mut asks_again = sifted.kept < sifted.sent && Some(sifted.sent) == limit;
    if sifted.kept == 0 && spec.has_operator() && has_missed(exchange, &spec, sifted.is_listing).await? {
        exchange.mended(Mend::SpecReadAsRegex);
        exchange.request.set(field, spec.widened());
        asks_again = true;
    } else if !exchange.wants(Mend::SpecMatchesNeighbours) {
        return Ok(reply.into());
    } else if sifted.kept < sifted.sent {
        exchange.mended(Mend::SpecMatchesNeighbours);
    }
    // Wrong rows have used up some of the limit, or may do so now.
    if asks_again {
        if let Some(field) = limit_field {
            exchange.request.set(field, -1);
        }
        drop((reply, sifted));
        reply = exchange.forward().await?;
        sifted = Sifted::of(&reply, path, &spec, limit);
    }
    Ok(sifted.shorter.unwrap_or(reply).into())
}

/// A reply, without the rows that do not fit the spec.
#[derive(Default)]
struct Sifted {
    /// False for an error.
    is_listing: bool,
    sent: usize,
    kept: usize,
    /// `None` if no row was left out.
    shorter: Option<Frame>,
}

impl Sifted {
    fn of(reply: &Frame, path: &[i16], spec: &Spec, limit: Option<usize>) -> Self {
        let Some(mut listing) = Listing::find(reply, path) else { return Self::default() };
        let sent = listing.rows.len();
        listing.rows.retain(|row| spec.fits(row));
        listing.rows.truncate(limit.unwrap_or(sent));
        let kept = listing.rows.len();
        Self { is_listing: true, sent, kept, shorter: (kept < sent).then(|| listing.to_frame()) }
    }
}

/// Whether the server found nothing, or failed, only because it took the spec for a regular expression.
/// The names tell that at less cost than the partitions of the widened spec would.
async fn has_missed(exchange: &mut Exchange<'_, impl Target>, spec: &Spec, has_answered: bool) -> Step<bool> {
    let Some(table) = exchange.request.table() else { return Ok(false) };
    if !exchange.wants(Mend::SpecReadAsRegex) {
        return Ok(false);
    }
    let names = names_of(exchange, &table, spec).await?;
    if has_answered { Ok(!names.or_fail(exchange)?.is_empty()) } else { Ok(names.found().is_some()) }
}

async fn names_of(
    exchange: &mut Exchange<'_, impl Target>,
    table: &QualifiedTable,
    spec: &Spec,
) -> Step<Lookup<Vec<Data>>> {
    let args = listing_args(table, spec.widened());
    let mut names = exchange.look_up("get_partition_names_ps", args, |names| Some(names.items().to_vec())).await?;
    if let Lookup::Found(names) = &mut names {
        names.retain(|name| name.as_text().is_some_and(|name| spec.fits_name(name)));
    }
    Ok(names)
}

fn listing_args(table: &QualifiedTable, values: Data) -> Record {
    record! { db_name: table.database.with_prefix(), tbl_name: &table.name, part_vals: values, max_parts: -1 }
}

/// `get_partitions_with_specs` takes filters or a spec. Its reply need not have the values, so a spec is
/// turned into names beforehand.
pub async fn answer_projection(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    let sent = exchange.request.fields().record("filterSpec").cloned().unwrap_or_default();
    let mut selection = sent.clone();
    match sent.text("filterMode") {
        Some("BY_EXPR") if sent.has("filters") => {
            let rewritten = sent.items("filters").iter().map(|filter| {
                let text = filter.as_text().and_then(|text| filters::rewritten(exchange, text));
                text.map_or_else(|| filter.clone(), Data::from)
            });
            selection.set("filters", Data::list(rewritten));
        }
        Some("BY_VALUES") if exchange.wants(Mend::SpecMatchesNeighbours) => {
            if let Some(spec) = Spec::of(sent.items("filters"))
                && !spec.is_open()
                && let Some(table) = exchange.request.table()
            {
                let names = names_of(exchange, &table, &spec).await?.or_fail(exchange)?;
                exchange.mended(Mend::SpecMatchesNeighbours);
                // Hive fails on an empty list of names.
                if names.is_empty() {
                    return exchange.answer(&Reply::Success(Some(record! { partitionSpec: names }.into())));
                }
                selection = selection.with("filterMode", "BY_NAMES").with("filters", names);
            }
        }
        _ => {}
    }
    if selection != sent {
        exchange.request.set("filterSpec", selection);
    }
    exchange.pass_on()
}

/// The server looks the spec up by itself here, so this can only be refused.
pub async fn exchange_partitions(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    const MEND: Mend = Mend::SpecMatchesNeighbours;
    let wanted = exchange.request.fields().get("partitionSpecs").cloned().unwrap_or(Data::Map(Default::default()));
    if exchange.wants(MEND)
        && let Some(name) = exchange.request.table()
        && let Some(table) = exchange.table(&name).await?.or_refuse(exchange, MEND)?
    {
        let value_of = |key: &Record| wanted.entry(key.text("name")?)?.as_text().map(str::to_owned);
        let spec = Spec(table.records("partitionKeys").map(|key| value_of(key).unwrap_or_default()).collect());
        let args = listing_args(&name, Data::list(&spec.0));
        let found = exchange.look_up("get_partitions_ps", args, |partitions| Some(partitions.clone())).await?;
        if let Some(partitions) = found.or_refuse(exchange, MEND)?
            && let Some(neighbour) = first_neighbour(&spec, &partitions)
        {
            let harm = format!("Hive would also take the partition {neighbour} out of {name}, without its files");
            exchange.refuse(MEND, &harm, "Copy the rows and drop the partition instead")?;
        }
    }
    exchange.pass_on()
}

fn first_neighbour(spec: &Spec, partitions: &Data) -> Option<String> {
    let mut partitions = partitions.items().iter().filter_map(Data::as_record);
    let neighbour = partitions.find(|partition| !spec.fits_values(partition.texts("values").map(str::as_bytes)))?;
    Some(format!("({})", Vec::from_iter(neighbour.texts("values")).join(", ")))
}
