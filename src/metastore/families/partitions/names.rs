//! Partition names, such as `day=2024-01-01/path=a%2Fb`.

use crate::hive::Fields;
use crate::metastore::common::partition_names::parse;
use crate::metastore::families::handlers::Handlers;
use crate::protocol::idl::Data;

pub fn register(handlers: &mut Handlers) {
    handlers.add("partition_name_to_spec", |_, call| Ok(Data::map(parse(call.args.need_text("part_name")?))));
    handlers.add("partition_name_to_vals", |_, call| {
        Ok(Data::list(parse(call.args.need_text("part_name")?).into_iter().map(|(_, value)| value)))
    });
    // Hive refuses characters only by a pattern that is unset by default.
    handlers.add("partition_name_has_valid_characters", |_, _| Ok(true));
}
