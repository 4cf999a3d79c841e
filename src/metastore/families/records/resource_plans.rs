//! Resource plans as a whole: creating, copying, validating and activating them.

use std::collections::BTreeMap;

use super::kind::Kind;
use super::workloads::{MAPPING, PLAN, POOL, POOL_TRIGGER, TRIGGER, editable, parent_path};
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::protocol::idl::{Data, Record};
use crate::record;

const PARTS: [&Kind; 4] = [&POOL, &TRIGGER, &MAPPING, &POOL_TRIGGER];

const DEFAULT_POOL_PARALLELISM: i64 = 4;

const FRACTION_TOLERANCE: f64 = 0.00001;

pub fn register(handlers: &mut Handlers) {
    handlers.add("create_resource_plan", create);
    handlers.add("get_resource_plan", |store, call| {
        Ok(record! { resourcePlan: full(store, &PLAN.get(store, call.args)?) })
    });
    handlers.add("get_all_resource_plans", |store, call| Ok(record! { resourcePlans: PLAN.list(store, call.args) }));
    handlers.add("get_active_resource_plan", |store, call| {
        Ok(Record::default().with_some("resourcePlan", active(store, call.request()?).map(|plan| full(store, &plan))))
    });
    handlers.add("validate_resource_plan", |store, call| Ok(validate(store, &PLAN.get(store, call.args)?)));
    handlers.add("alter_resource_plan", alter);
    handlers.add("drop_resource_plan", |store, call| {
        let plan = PLAN.get(store, call.args)?;
        if plan.text("status") == Some("ACTIVE") {
            return Err(Error::meta("Cannot drop an active resource plan"));
        }
        remove(store, &plan).map(|()| Record::default())
    });
}

fn create(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let asked = call.request()?.need_record("resourcePlan")?;
    let plan = asked.clone().with("status", "DISABLED").with("ns", asked.text("ns").unwrap_or("default"));
    if plan.int("queryParallelism").is_some_and(|parallelism| parallelism <= 0) {
        return Err(Error::invalid_object("Query parallelism should be positive."));
    }
    if let Some(source) = call.request()?.text("copyFrom") {
        let source = PLAN.get(store, &plan.clone().with("name", source))?;
        PLAN.create(store, source.clone().with("name", plan.need("name")?).with("status", "DISABLED"))?;
        copy_parts(store, &source, &plan)?;
    } else {
        PLAN.create(store, plan.clone().with("defaultPoolPath", "default"))?;
        let parallelism = plan.int("queryParallelism").unwrap_or(DEFAULT_POOL_PARALLELISM);
        let pool = record! { poolPath: "default", allocFraction: 1.0, queryParallelism: parallelism };
        POOL.create(store, pool.with("resourcePlanName", plan.need("name")?).with("ns", plan.need("ns")?))?;
    }
    Ok(Record::default())
}

fn copy_parts(store: &mut Store, source: &Record, target: &Record) -> Result<()> {
    for kind in PARTS {
        for part in kind.list(store, source) {
            kind.put(store, part.with("resourcePlanName", target.need("name")?))?;
        }
    }
    Ok(())
}

fn remove(store: &mut Store, plan: &Record) -> Result<()> {
    for kind in PARTS {
        kind.take(store, plan, |_| true);
    }
    PLAN.remove(store, plan)
}

/// Stores `new`, and moves the parts of `old` to it if the name differs.
fn replace(store: &mut Store, old: &Record, new: &Record) -> Result<()> {
    if PLAN.get(store, new).is_ok_and(|stored| stored.get("name") == old.get("name")) {
        return PLAN.put(store, new.clone());
    }
    PLAN.create(store, new.clone()).map_err(|error| error.rethrown(Error::invalid_operation))?;
    copy_parts(store, old, new)?;
    remove(store, old)
}

fn active(store: &Store, from: &Record) -> Option<Record> {
    PLAN.list(store, &from.only(&["ns"])).into_iter().find(|plan| plan.text("status") == Some("ACTIVE"))
}

fn full(store: &Store, plan: &Record) -> Record {
    let some = |parts: Vec<Record>| (!parts.is_empty()).then_some(parts);
    let links = POOL_TRIGGER.list(store, plan).into_iter().map(|link| {
        Record::default().with_some("pool", link.get("poolPath")).with_some("trigger", link.get("triggerName"))
    });
    record! { plan: plan, pools: POOL.list(store, plan) }
        .with_some("mappings", some(MAPPING.list(store, plan)))
        .with_some("triggers", some(TRIGGER.list(store, plan)))
        .with_some("poolTriggers", some(links.collect()))
}

fn validate(store: &Store, plan: &Record) -> Record {
    let mut errors = Vec::new();
    let mut warnings = Vec::new();
    let mut parallelism = 0;
    let mut fractions = BTreeMap::<String, f64>::new();
    for pool in POOL.list(store, plan) {
        parallelism += pool.int("queryParallelism").unwrap_or_default();
        let parent = parent_path(pool.text("poolPath").unwrap_or_default()).unwrap_or_default();
        *fractions.entry(parent.into()).or_default() +=
            pool.get("allocFraction").and_then(Data::as_double).unwrap_or(0.0);
    }
    let sum = format!("Sum of all pools' query parallelism: {parallelism}");
    match plan.int("queryParallelism") {
        Some(most) if parallelism > most => {
            errors.push(format!("{sum} exceeds resource plan query parallelism: {most}"))
        }
        Some(most) if parallelism < most => {
            warnings.push(format!("{sum} is less than resource plan query parallelism: {most}"));
        }
        _ => {}
    }
    for (parent, sum) in fractions {
        if parent.is_empty() && (sum - 1.0).abs() > FRACTION_TOLERANCE {
            errors.push(format!("Sum of root children pools' alloc fraction should be 1.0 got: {sum:?} for pool: "));
        } else if sum - 1.0 > FRACTION_TOLERANCE {
            errors.push(format!(
                "Sum of children pools' alloc fraction should be less than 1 got: {sum:?} for pool: {parent}"
            ));
        }
    }
    record! { errors: errors, warnings: warnings }
}

fn check_valid(store: &Store, plan: &Record) -> Result<()> {
    let errors = validate(store, plan).texts("errors").collect::<Vec<_>>().join(", ");
    let name = plan.need_text("name")?;
    if errors.is_empty() {
        Ok(())
    } else {
        Err(Error::invalid_operation(format!("ResourcePlan: {name} is invalid: [{errors}]")))
    }
}

fn alter(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let changes = request.need_record("resourcePlan")?;
    let name = request.only(&["resourcePlanName", "ns"]);
    let new = match (request.flag("isReplace"), name.has("resourcePlanName")) {
        (true, _) => take_place(store, &name, changes, call)?,
        // Without a name the request is about the active plan.
        (false, false) => {
            let plan = active(store, &name).ok_or_else(|| Error::no_such_object("There is no active resource plan"))?;
            change(store, &plan, changes, request)?
        }
        (false, true) => change(store, &PLAN.get(store, &name)?, changes, request)?,
    };
    let activated = new.text("status") == Some("ACTIVE") && (changes.has("status") || request.flag("isReplace"));
    Ok(Record::default().with_some("fullResourcePlan", activated.then(|| full(store, &new))))
}

fn change(store: &mut Store, old: &Record, changes: &Record, request: &Record) -> Result<Record> {
    let mut new = old.clone();
    for (field, marker) in [("queryParallelism", "isSetQueryParallelism"), ("defaultPoolPath", "isSetDefaultPoolPath")]
    {
        if changes.flag(marker) {
            new.put(field, changes.get(field));
        }
    }
    let renamed = changes.get("name").filter(|name| Some(*name) != old.get("name"));
    if new != *old || renamed.is_some() {
        editable(store, old)?;
    }
    if let Some(path) = new.get("defaultPoolPath") {
        POOL.get(store, &old.clone().with("poolPath", path))?;
    }
    let name = old.need_text("name")?;
    let was = old.need_text("status")?;
    let status = changes.text("status").unwrap_or(was);
    match (was, status) {
        _ if was == status => {}
        ("ACTIVE", _) if !request.flag("isForceDeactivate") => {
            return Err(Error::invalid_operation(format!(
                "Resource plan {name} is active; activate another plan first, or disable workload management."
            )));
        }
        ("DISABLED", "ACTIVE") if !request.flag("isEnableAndActivate") => {
            return Err(Error::invalid_operation(format!(
                "Resource plan {name} is disabled and should be enabled before activation (or in the same command)"
            )));
        }
        ("DISABLED", _) => check_valid(store, &new)?,
        _ => {}
    }
    let displaced = if status == "ACTIVE" && was != "ACTIVE" { active(store, old) } else { None };
    new.set("status", status);
    new.set("name", renamed.unwrap_or(old.need("name")?));
    replace(store, old, &new)?;
    displaced.map_or(Ok(()), |plan| PLAN.put(store, plan.with("status", "ENABLED")))?;
    PLAN.get(store, &new)
}

/// The named plan takes the name and status of another, or of the active one, which is kept disabled.
fn take_place(store: &mut Store, name: &Record, changes: &Record, call: &Call<'_>) -> Result<Record> {
    let plan = PLAN.get(store, name)?;
    let replaced = match (changes.get("name"), changes.text("status") == Some("ACTIVE")) {
        (Some(other), false) => PLAN.get(store, &plan.clone().with("name", other))?,
        (None, true) => active(store, name).ok_or_else(|| Error::no_such_object("There is no active resource plan"))?,
        _ => return Err(Error::invalid_operation("Must specify a name, or the active plan")),
    };
    if replaced == plan || plan.text("status") == Some("ACTIVE") {
        return Err(Error::invalid_operation("A plan can only replace another one, and only while it is not active"));
    }
    if replaced.text("status") != Some("DISABLED") {
        check_valid(store, &plan)?;
    }
    let retired = format!("{}-old-{}", replaced.need_text("name")?, call.millis);
    replace(store, &replaced, &replaced.clone().with("name", retired).with("status", "DISABLED"))?;
    let new = plan.clone().with("name", replaced.need("name")?).with("status", replaced.need("status")?);
    replace(store, &plan, &new).map(|()| new)
}
