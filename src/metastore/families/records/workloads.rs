//! The parts of a resource plan: pools, triggers and mappings.

use super::kind::{Kind, Owner, Part};
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::names::fold;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::protocol::idl::{Name, Record};
use crate::record;

pub const PLAN: Kind = Kind {
    noun: "resource plan",
    owner: Owner::Server,
    key: &[Part::Namespace, Part::Lower(&["resourcePlanName", "name"])],
};

pub const POOL: Kind = Kind { noun: "pool", owner: Owner::Record(&PLAN), key: &[Part::Lower(&["poolPath"])] };

pub const TRIGGER: Kind = Kind { noun: "trigger", owner: Owner::Record(&PLAN), key: &[Part::Lower(&["triggerName"])] };

pub const POOL_TRIGGER: Kind =
    Kind { noun: "trigger of a pool", owner: Owner::Record(&POOL), key: &[Part::Lower(&["triggerName"])] };

pub const MAPPING: Kind = Kind {
    noun: "mapping",
    owner: Owner::Record(&PLAN),
    key: &[Part::Upper(&["entityType"]), Part::Lower(&["entityName"])],
};

/// Changes a part, given the plan, the part with its namespace filled in, and the whole request.
type Edit = fn(&mut Store, &Record, Record, &Record) -> Result<()>;

/// Each method, the field of its request that holds the part (if one does), and what it does.
const EDITS: [(Name, Option<Name>, Edit); 9] = [
    ("create_wm_pool", Some("pool"), |store, _, pool, _| create_pool(store, pool)),
    ("alter_wm_pool", Some("pool"), alter_pool),
    ("drop_wm_pool", None, drop_pool),
    ("create_wm_trigger", Some("trigger"), |store, _, trigger, _| {
        let unmanaged = trigger.flag("isInUnmanaged");
        TRIGGER.create(store, trigger.with("isInUnmanaged", unmanaged))
    }),
    ("alter_wm_trigger", Some("trigger"), |store, _, trigger, _| {
        TRIGGER.update(store, &trigger, trigger.only(&["triggerExpression", "actionExpression", "isInUnmanaged"]))
    }),
    ("drop_wm_trigger", None, |store, plan, trigger, _| {
        let stored = TRIGGER.get(store, &trigger)?;
        POOL_TRIGGER.take(store, plan, |link| link.get("triggerName") == stored.get("triggerName"));
        TRIGGER.remove(store, &trigger)
    }),
    ("create_or_drop_wm_trigger_to_pool_mapping", None, |store, _, link, request| {
        TRIGGER.get(store, &link)?;
        POOL_TRIGGER.put(store, link.clone())?;
        if request.flag("drop") { POOL_TRIGGER.remove(store, &link) } else { Ok(()) }
    }),
    ("create_or_update_wm_mapping", Some("mapping"), map),
    ("drop_wm_mapping", Some("mapping"), |store, _, mapping, _| MAPPING.remove(store, &mapping)),
];

pub fn register(handlers: &mut Handlers) {
    for (method, field, edit) in EDITS {
        handlers.add(method, move |store, call| {
            let request = call.request()?;
            let part = field.map_or(Ok(request), |field| request.need_record(field))?;
            let plan = editable(store, part)?;
            edit(store, &plan, part.clone().with("ns", plan.need("ns")?), request).map(|()| Record::default())
        });
    }
    handlers.add("get_triggers_for_resourceplan", |store, call| {
        Ok(record! { triggers: TRIGGER.list(store, &PLAN.get(store, call.args)?) })
    });
}

pub fn editable(store: &Store, from: &Record) -> Result<Record> {
    let plan = PLAN.get(store, from)?;
    match plan.text("status") {
        Some("DISABLED") => Ok(plan),
        _ => Err(Error::invalid_operation("Resource plan must be disabled to edit it.")),
    }
}

pub fn parent_path(path: &str) -> Option<&str> {
    path.rsplit_once('.').map(|(parent, _)| parent)
}

fn check_pool(store: &Store, pool: &Record) -> Result<()> {
    if let Some(parent) = parent_path(pool.need_text("poolPath")?) {
        POOL.get(store, &pool.clone().with("poolPath", parent))?;
    }
    match pool.text("schedulingPolicy").filter(|policy| !["fair", "fifo", "default"].contains(&&*fold(policy))) {
        Some(policy) => Err(Error::invalid_object(format!("Invalid scheduling policy {policy}"))),
        None => Ok(()),
    }
}

fn create_pool(store: &mut Store, pool: Record) -> Result<()> {
    check_pool(store, &pool)?;
    POOL.create(store, pool)
}

fn alter_pool(store: &mut Store, plan: &Record, changes: Record, request: &Record) -> Result<()> {
    let old = POOL.get(store, &changes.clone().with("poolPath", request.need("poolPath")?))?;
    let from = old.need_text("poolPath")?;
    let to = fold(changes.need_text("poolPath")?);
    let mut new = old.clone().with("poolPath", &to);
    changes.only(&["allocFraction", "queryParallelism"]).into_iter().for_each(|(name, value)| new.set(name, value));
    if changes.flag("isSetSchedulingPolicy") {
        new.put("schedulingPolicy", changes.get("schedulingPolicy"));
    }
    check_pool(store, &new)?;
    let moved = |path: &str| {
        path.strip_prefix(from)
            .filter(|rest| rest.is_empty() || rest.starts_with('.'))
            .map(|rest| format!("{to}{rest}"))
    };
    if to != from && (POOL.exists(store, &new) || moved(&to).is_some()) {
        return Err(Error::already_exists(format!("The pool {from} cannot become {to}")));
    }
    POOL.put(store, new.with("poolPath", from))?;
    // Child pools, and whatever refers to any of them, follow the new path.
    for kind in [&POOL, &POOL_TRIGGER, &MAPPING] {
        for part in kind.take(store, plan, |part| part.text("poolPath").and_then(moved).is_some()) {
            let path = part.text("poolPath").and_then(moved);
            kind.put(store, part.with_some("poolPath", path))?;
        }
    }
    let default = plan.text("defaultPoolPath").and_then(moved);
    PLAN.update(store, plan, Record::default().with_some("defaultPoolPath", default))
}

fn drop_pool(store: &mut Store, plan: &Record, name: Record, _: &Record) -> Result<()> {
    let pool = POOL.get(store, &name)?;
    let path = pool.text("poolPath");
    if plan.text("defaultPoolPath") == path {
        return Err(Error::invalid_operation("Cannot drop default pool of a resource plan"));
    }
    if POOL.list(store, plan).iter().any(|other| other.text("poolPath").and_then(parent_path) == path) {
        return Err(Error::invalid_operation("Cannot drop a pool that has child pools"));
    }
    for kind in [&POOL_TRIGGER, &MAPPING, &POOL] {
        kind.take(store, plan, |part| part.text("poolPath") == path);
    }
    Ok(())
}

fn map(store: &mut Store, _: &Record, mut mapping: Record, request: &Record) -> Result<()> {
    if mapping.has("poolPath") {
        mapping.put("poolPath", POOL.get(store, &mapping)?.get("poolPath"));
    }
    if request.flag("update") {
        let stored = MAPPING.get(store, &mapping)?;
        return MAPPING.put(store, stored.with_some("poolPath", mapping.get("poolPath")));
    }
    let ordering = mapping.int("ordering").unwrap_or_default();
    MAPPING.create(store, mapping.with("ordering", ordering))
}
