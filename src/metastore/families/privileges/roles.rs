//! Roles and their members.

use super::requests::is_grant;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::metastore::store::principal::Principal;
use crate::metastore::store::roles::{BUILT_IN, Membership};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("create_role", create);
    handlers.add("drop_role", remove);
    handlers.add("get_role_names", |store, _| Ok(Data::list(store.roles.roles.keys())));
    handlers.add("grant_role", |store, call| {
        let terms = terms(call, call.args, call.args.flag("grant_option"));
        store.roles.grant(call.args.need_text("role_name")?, Principal::of(call.args)?, terms)
    });
    handlers.add("revoke_role", |store, call| {
        store.roles.revoke(call.args.need_text("role_name")?, &Principal::of(call.args)?, false)
    });
    handlers.add("grant_revoke_role", |store, call| {
        let request = call.request()?;
        let role = request.need_text("roleName")?;
        let member = Principal::of(request)?;
        let option = request.flag("grantOption");
        let success = match is_grant(request)? {
            true => store.roles.grant(role, member, terms(call, request, option))?,
            false => store.roles.revoke(role, &member, option)?,
        };
        Ok(record! { success: success })
    });
    handlers.add("list_roles", |store, call| {
        let granted = store.roles.granted_to(&Principal::of(call.args)?);
        Ok(Data::list(granted.iter().filter_map(|it| store.roles.roles.get(&it.role))))
    });
    handlers.add("get_role_grants_for_principal", |store, call| {
        let granted = store.roles.granted_to(&Principal::of(call.request()?)?);
        Ok(record! { principalGrants: Data::list(granted.iter().map(Membership::record)) })
    });
    handlers.add("get_principals_in_role", |store, call| {
        let role = call.request()?.need_text("roleName")?;
        let members = store.roles.members.iter().filter(|it| it.role == role);
        Ok(record! { principalGrants: Data::list(members.map(Membership::record)) })
    });
}

fn terms(call: &Call<'_>, from: &Record, option: bool) -> Record {
    record! { grantOption: option, grantTime: call.seconds() }
        .with_some("grantorName", from.get("grantor"))
        .with_some("grantorPrincipalType", from.get("grantorType"))
}

fn create(store: &mut Store, call: &mut Call<'_>) -> Result<bool> {
    let role = call.request()?;
    let name = role.need_text("roleName")?;
    if store.roles.roles.contains_key(name) {
        return Err(Error::meta(format!("Role {name} already exists.")));
    }
    store.roles.roles.insert(name.into(), role.clone().with("createTime", call.seconds()));
    Ok(true)
}

fn remove(store: &mut Store, call: &mut Call<'_>) -> Result<bool> {
    let name = call.args.need_text("role_name")?;
    if BUILT_IN.contains(&name) {
        return Err(Error::meta("public,admin roles can't be dropped."));
    }
    let role = Principal::new("ROLE", name);
    store.roles.roles.remove(name);
    store.roles.members.retain(|it| it.role != name && it.member != role);
    store.grants.forget_grantee(&role);
    Ok(true)
}
