use super::handlers::Handlers;
use crate::hive::pattern::NamePattern;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::{DatabaseName, fold};
use crate::metastore::common::storage::no_items;
use crate::metastore::common::validation::check_function;
use crate::metastore::store::Store;
use crate::metastore::store::events::Subject;
use crate::metastore::store::message::Message;
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("create_function", create);
    handlers.add("alter_function", alter);
    handlers.add("drop_function", drop_function);
    handlers.add("get_functions_req", list);
    handlers.add("get_function", |store, call| Ok(find(store, call.args)?.2));
    handlers.add("get_all_functions", |store, _| {
        let functions = store.databases_matching(None, None).flat_map(|(_, database)| database.functions.values());
        Ok(record! { functions: Data::list(functions) })
    });
}

fn find(store: &Store, args: &Record) -> Result<(DatabaseName, String, Record)> {
    let database = store.requested_database(args)?;
    let name = fold(args.need_text("funcName")?);
    match store.database(&database).ok().and_then(|found| found.functions.get(&name)) {
        Some(function) => Ok((database, name, function.clone())),
        None => Err(Error::no_such_object(format!("Function {}.{name} does not exist", database.database))),
    }
}

/// The function as it is stored, and where.
fn settle(store: &Store, sent: &Record) -> Result<(DatabaseName, String, Record)> {
    check_function(sent)?;
    let database = store.requested_database(sent).map_err(|error| error.rethrown(Error::no_such_object))?;
    let name = fold(sent.need_text("functionName")?);
    let mut function =
        sent.clone().with("functionName", &name).with("dbName", &database.database).with("catName", &database.catalog);
    function.fill(record! { resourceUris: no_items() });
    Ok((database, name, function))
}

fn create(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let (database, name, mut function) = settle(store, call.request()?)?;
    let functions = &mut store.database_mut(&database)?.functions;
    if functions.contains_key(&name) {
        return Err(Error::already_exists(format!("Function {name} already exists")));
    }
    function.set("createTime", call.seconds());
    if !function.has("ownerName") {
        function.put("ownerName", call.session.user.as_ref());
    }
    functions.insert(name, function.clone());
    let message = Message::default().object("functionObjJson", "Function", function);
    store.events.log(call, "CREATE_FUNCTION", Subject::Database(&database), message);
    Ok(())
}

fn alter(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    // The method does not declare InvalidObjectException, but it is the one that Hive throws.
    let (new_database, new_name, mut new) = settle(store, call.args.need_record("newFunc")?)?;
    let (database, name, old) = find(store, call.args).map_err(|error| error.rethrown(Error::meta))?;
    if database.catalog != new_database.catalog {
        return Err(Error::meta("A function cannot move to another catalog"));
    }
    let taken = store
        .database(&new_database)
        .map_err(|error| error.rethrown(Error::invalid_object))?
        .functions
        .contains_key(&new_name);
    if taken && (&database, &name) != (&new_database, &new_name) {
        return Err(Error::meta(format!("Function {new_name} already exists")));
    }
    new.put("createTime", old.get("createTime"));
    new.put("resourceUris", old.get("resourceUris"));
    store.database_mut(&database)?.functions.remove(&name);
    store.database_mut(&new_database)?.functions.insert(new_name, new);
    Ok(())
}

fn drop_function(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let (database, name, _) = find(store, call.args)?;
    store.database_mut(&database)?.functions.remove(&name);
    store.events.log(
        call,
        "DROP_FUNCTION",
        Subject::Database(&database),
        Message::default().with("functionName", name),
    );
    Ok(())
}

fn list(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let database = store.database(&store.requested_database(request)?);
    let pattern = NamePattern::new(request.text("pattern"));
    let found = database.iter().flat_map(|database| &database.functions).filter(|(name, _)| pattern.matches(name));
    Ok(if request.flag("returnNames") {
        record! { function_names: Data::list(found.map(|(name, _)| name)) }
    } else {
        record! { functions: Data::list(found.map(|(_, function)| function)) }
    })
}
