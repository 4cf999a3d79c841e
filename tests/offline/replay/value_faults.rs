//! Faults that a server shows only for a particular value. Each is a handler for a `Middle`.

use hms_compat::protocol::idl::{Data, Idl, Path, Record, Reply};

use super::middle::Passing;

pub type Fault = fn(&mut Passing<'_>) -> Option<()>;

pub const VALUE_FAULTS: [(&str, Fault); 16] = [
    ("stores only Latin-1", stores_only_latin_1),
    ("stores only three bytes a character", stores_only_three_bytes_a_character),
    ("trims partition values", trims_partition_values),
    ("strips leading zeros", strips_leading_zeros),
    ("reads + as a space", reads_plus_as_a_space),
    ("cuts long text", cuts_long_text),
    ("loses empty parameters", loses_empty_parameters),
    ("folds the case of filters", folds_the_case_of_filters),
    ("loses minus signs in filters", loses_minus_signs_in_filters),
    ("rounds large numbers in filters", rounds_large_numbers_in_filters),
    ("reserves the word date", reserves_the_word_date),
    ("takes _ for a wildcard", takes_underscore_for_a_wildcard),
    ("unescapes % in partition names", unescapes_percent_in_partition_names),
    ("hides the null partition", hides_the_null_partition),
    ("lists at most 100", lists_at_most_100),
    ("purges external tables", purges_external_tables),
];

fn stores_only_latin_1(passing: &mut Passing<'_>) -> Option<()> {
    rewrite(passing, |_, text| text.replace(|c| c > '\u{ff}', "?"))
}

fn stores_only_three_bytes_a_character(passing: &mut Passing<'_>) -> Option<()> {
    rewrite(passing, |_, text| text.replace(|c| c > '\u{ffff}', "?"))
}

fn trims_partition_values(passing: &mut Passing<'_>) -> Option<()> {
    rewrite_values(passing, |value| value.trim().into())
}

fn strips_leading_zeros(passing: &mut Passing<'_>) -> Option<()> {
    rewrite_values(passing, |value| value.parse::<u64>().map_or(value.into(), |number| number.to_string()))
}

fn reads_plus_as_a_space(passing: &mut Passing<'_>) -> Option<()> {
    rewrite_values(passing, |value| value.replace('+', " "))
}

fn cuts_long_text(passing: &mut Passing<'_>) -> Option<()> {
    rewrite(passing, |_, text| text.chars().take(4000).collect())
}

fn loses_empty_parameters(passing: &mut Passing<'_>) -> Option<()> {
    if !passing.is("get_table") {
        return passing.forward();
    }
    passing.edit(|table| {
        if let Some(parameters) = table.as_record_mut().and_then(|table| table.get_mut("parameters")) {
            let filled = parameters.entries().iter().filter(|(_, value)| value.as_text() != Some(""));
            *parameters = Data::map(filled.cloned());
        }
    })
}

fn folds_the_case_of_filters(passing: &mut Passing<'_>) -> Option<()> {
    rewrite_filter(passing, str::to_lowercase)
}

fn loses_minus_signs_in_filters(passing: &mut Passing<'_>) -> Option<()> {
    rewrite_filter(passing, |filter| filter.replace(" -", " "))
}

fn rounds_large_numbers_in_filters(passing: &mut Passing<'_>) -> Option<()> {
    let through_a_double = |word: &str| word.parse::<i64>().map_or(word.into(), |n| (n as f64 as i64).to_string());
    rewrite_filter(passing, |filter| Vec::from_iter(filter.split(' ').map(through_a_double)).join(" "))
}

fn reserves_the_word_date(passing: &mut Passing<'_>) -> Option<()> {
    if arguments(passing).text("filter").is_some_and(|filter| filter.split([' ', '(']).any(|word| word == "date")) {
        return passing.answer(&Reply::exception("MetaException", "Error parsing partition filter"));
    }
    passing.forward()
}

fn takes_underscore_for_a_wildcard(passing: &mut Passing<'_>) -> Option<()> {
    if !passing.is("get_partitions_ps") && !passing.is("get_partitions_ps_with_auth") {
        return passing.forward();
    }
    let args = arguments(passing);
    let patterns: Vec<String> = args.texts("part_vals").map(Into::into).collect();
    let fits = |pattern: &str, value: &str| {
        pattern.is_empty()
            || pattern.len() == value.len() && pattern.bytes().zip(value.bytes()).all(|(p, v)| p == b'_' || p == v)
    };
    let is_match = |partition: &Record| patterns.iter().zip(partition.texts("values")).all(|(p, v)| fits(p, v));
    // An empty value matches any.
    let widened = patterns.iter().map(|pattern| if pattern.contains('_') { "" } else { pattern });
    let mut reply = passing.server.call(&passing.call.header().name, args.with("part_vals", Data::list(widened)));
    if let Reply::Success(Some(partitions)) = &mut reply {
        retain(partitions, |partition| partition.as_record().is_some_and(is_match));
    }
    passing.answer(&reply)
}

fn unescapes_percent_in_partition_names(passing: &mut Passing<'_>) -> Option<()> {
    if !passing.is("get_partition_names") {
        return passing.forward();
    }
    passing.edit(|names| {
        *names = Data::list(names.items().iter().filter_map(Data::as_text).map(|name| name.replace("%25", "%")));
    })
}

fn hides_the_null_partition(passing: &mut Passing<'_>) -> Option<()> {
    if !passing.is("get_partition_names") {
        return passing.forward();
    }
    let is_null = |name: &str| name.contains("__HIVE_DEFAULT_PARTITION__");
    passing.edit(|names| retain(names, |name| !name.as_text().is_some_and(is_null)))
}

fn lists_at_most_100(passing: &mut Passing<'_>) -> Option<()> {
    if !passing.call.header().name.starts_with("get_partition") {
        return passing.forward();
    }
    passing.edit(|value| {
        if value.items().len() > 100 {
            *value = Data::list(&value.items()[..100]);
        }
    })
}

/// The reference heeds `external.table.purge` in the request form of the drop.
fn purges_external_tables(passing: &mut Passing<'_>) -> Option<()> {
    if !passing.is("drop_table") && !passing.is("drop_table_with_environment_context") {
        return passing.forward();
    }
    let args = arguments(passing);
    let request = Record::default()
        .with("dbName", args.text("dbname")?)
        .with("tableName", args.text("name")?)
        .with("deleteData", args.flag("deleteData"))
        .with("dropPartitions", true);
    let reply = passing.server.call("drop_table_req", Record::default().with("dropTableReq", request));
    passing.answer(&reply)
}

fn arguments(passing: &Passing<'_>) -> Record {
    let idl = Idl::restored();
    idl.read_args(idl.method(&passing.call.header().name).unwrap(), passing.call).unwrap()
}

/// Passes the call on with `change` made to each text in its arguments.
fn rewrite(passing: &mut Passing<'_>, change: impl Fn(&Path<'_>, &str) -> String) -> Option<()> {
    let sent = Data::from(arguments(passing));
    let mut changed = sent.clone();
    changed.walk_mut(&Path::Root, &mut |path, value| {
        if let Data::Text(text) = value {
            *text = change(path, text).into();
        }
    });
    if changed == sent {
        return passing.forward();
    }
    let reply = passing.server.call(&passing.call.header().name, changed.as_record()?.clone());
    passing.answer(&reply)
}

fn rewrite_values(passing: &mut Passing<'_>, change: impl Fn(&str) -> String) -> Option<()> {
    rewrite(passing, |path, text| match path {
        Path::Item(Path::Field(_, "values" | "part_vals")) => change(text),
        _ => text.into(),
    })
}

fn rewrite_filter(passing: &mut Passing<'_>, change: impl Fn(&str) -> String) -> Option<()> {
    rewrite(passing, |path, text| match path {
        Path::Field(_, "filter") => change(text),
        _ => text.into(),
    })
}

fn retain(list: &mut Data, keep: impl Fn(&Data) -> bool) {
    *list = Data::list(list.items().iter().filter(|item| keep(item)));
}
