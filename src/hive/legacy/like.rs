//! `LIKE` takes `.*` and `.` up to Hive 3, and `%` and `_` from Hive 4 on.

use crate::hive::filter::translate_like;
use crate::protocol::idl::Record;

/// Rewrites the filter among the arguments of `method` for a Hive 4.
pub fn modernize_like(method: &str, args: &mut Record) {
    if let Some(filter) = args.text("filter") {
        let translated = translate_like(filter, |pattern| is_old_pattern(method, args, pattern));
        args.set("filter", translated);
    }
}

/// Whether a pattern in the filter of this call is in the language of Hive 2 and 3.
pub fn is_old_pattern(method: &str, fields: &Record, pattern: &str) -> bool {
    match method {
        // Hive 4 clients have a `_req` form of this method, but share the others with older ones.
        "get_partitions_by_filter" => true,
        "get_num_partitions_by_filter" | "get_part_specs_by_filter" | "get_partition_values" => {
            // Only clients from Hive 3 on name a catalog. For those, the pattern itself has to tell.
            let names_catalog =
                fields.has("catName") || fields.text("db_name").is_some_and(|name| name.starts_with('@'));
            !names_catalog || pattern.contains(".*")
        }
        _ => false,
    }
}
