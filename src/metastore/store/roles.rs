//! Roles and their members.

use std::collections::{BTreeMap, BTreeSet};

use super::principal::Principal;
use crate::hive::{Error, Result};
use crate::protocol::idl::Record;
use crate::record;

/// Every user and group is a member of this role without a grant.
pub const PUBLIC: &str = "public";

pub const BUILT_IN: [&str; 2] = ["admin", PUBLIC];

#[derive(Debug)]
pub struct Roles {
    pub roles: BTreeMap<String, Record>,
    pub members: Vec<Membership>,
}

#[derive(Clone, Debug)]
pub struct Membership {
    pub role: String,
    pub member: Principal,
    /// The remaining fields of a `RolePrincipalGrant`.
    pub terms: Record,
}

impl Default for Roles {
    fn default() -> Self {
        let role = |name: &str| (name.to_owned(), record! { roleName: name, createTime: 0, ownerName: name });
        Self { roles: BUILT_IN.map(role).into(), members: Vec::new() }
    }
}

impl Membership {
    pub fn record(&self) -> Record {
        let terms = self.terms.clone().with("roleName", &self.role);
        terms.with("principalName", &self.member.name).with("principalType", &self.member.kind)
    }
}

impl Roles {
    pub fn granted_to(&self, member: &Principal) -> Vec<Membership> {
        let mut granted: Vec<_> = self.members.iter().filter(|it| it.member == *member).cloned().collect();
        if member.kind != "ROLE" {
            let terms = record! { grantOption: false, grantTime: 0 };
            granted.push(Membership { role: PUBLIC.into(), member: member.clone(), terms });
        }
        granted
    }

    /// The roles of these principals, the roles of those roles, and so on.
    pub fn reachable(&self, mut members: Vec<Principal>) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        while let Some(member) = members.pop() {
            let new = self.granted_to(&member).into_iter().filter(|it| found.insert(it.role.clone()));
            members.extend(new.map(|it| Principal::new("ROLE", &it.role)));
        }
        found
    }

    pub fn grant(&mut self, role: &str, member: Principal, terms: Record) -> Result<bool> {
        let name = &member.name;
        if role == PUBLIC {
            return Err(Error::meta(
                "No user can be added to public. Since all users implicitly belong to public role.",
            ));
        }
        let needed = [Some(role), (member.kind == "ROLE").then_some(name.as_str())];
        if let Some(missing) = needed.into_iter().flatten().find(|role| !self.roles.contains_key(*role)) {
            return Err(Error::meta(format!("{missing} role can not be found.")));
        }
        if member.kind == "ROLE" && (name == role || self.reachable(vec![Principal::new("ROLE", role)]).contains(name))
        {
            return Err(Error::meta(format!(
                "Cannot grant role {name} to {role} as {role} already belongs to the role {name}. (no cycles allowed)"
            )));
        }
        if self.members.iter().any(|it| it.role == role && it.member == member) {
            return Err(Error::meta(format!("Principal {name} already has the role {role}")));
        }
        self.members.push(Membership { role: role.into(), member, terms });
        Ok(true)
    }

    pub fn revoke(&mut self, role: &str, member: &Principal, only_option: bool) -> Result<bool> {
        if role == PUBLIC {
            return Err(Error::meta("public role can't be revoked."));
        }
        let index = self.members.iter().position(|it| it.role == role && it.member == *member);
        match index {
            Some(index) if !only_option => drop(self.members.remove(index)),
            Some(index) if self.members[index].terms.flag("grantOption") => {
                self.members[index].terms.set("grantOption", false);
            }
            _ if only_option => {
                return Err(Error::meta(format!("User {} does not have grant option with role {role}", member.name)));
            }
            _ => {}
        }
        Ok(true)
    }
}
