//! Statistics of past queries.

use super::kind::{Kind, Owner, Part};
use crate::hive::Fields;
use crate::metastore::families::handlers::Handlers;
use crate::protocol::idl::Record;

const STATISTIC: Kind = Kind { noun: "runtime statistic", owner: Owner::Server, key: &[Part::Exact(&["id"])] };

pub fn register(handlers: &mut Handlers) {
    handlers.add("add_runtime_stats", |store, call| {
        let id = store.records.next_id(STATISTIC.noun);
        STATISTIC.create(store, call.request()?.clone().with("createTime", call.seconds()).with("id", id))
    });
    // The newest first, until their weight reaches the limit.
    handlers.add("get_runtime_stats", |store, call| {
        let request = call.request()?;
        let limit = request.need_int("maxWeight")?;
        let before = request.need_int("maxCreateTime")?;
        let mut chosen = Vec::new();
        let mut weight = 0;
        for statistic in STATISTIC.list(store, &Record::default()).iter().rev() {
            if before <= 0 || statistic.need_int("createTime")? < before {
                chosen.push(statistic.only(&["createTime", "weight", "payload"]));
                weight += statistic.need_int("weight")?;
                if limit >= 0 && weight >= limit {
                    break;
                }
            }
        }
        Ok(chosen)
    });
}
