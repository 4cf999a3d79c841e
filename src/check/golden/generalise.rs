//! Turns a site's values in the text of a reply back into variables.

use std::borrow::Cow;
use std::fmt::Write;

use memchr::memmem::Finder;

use super::Site;
use crate::check::scenario::{Variable, escape};
use crate::hive::location::split_uri;

pub(super) struct Generaliser {
    /// The start of the run's names, and whether it is the one in upper case.
    prefixes: Vec<(Finder<'static>, bool)>,
    /// Each text as sent and as it is written, in the order in which they are replaced.
    forms: Vec<(Finder<'static>, String)>,
    /// The roots that are a whole bucket, with the slash that Hadoop keeps on them.
    buckets: Vec<(String, String)>,
    /// False if the warehouse is a whole bucket.
    has_path: bool,
}

impl Generaliser {
    pub fn new(site: &Site) -> Self {
        let mut forms = Vec::new();
        let mut buckets = Vec::new();
        let warehouses = site.other_warehouses.iter().chain([&site.warehouse]).map(|root| (root, Variable::Warehouse));
        // The managed root comes first, as it may be the default database's location too.
        let roots = site.managed_root.iter().map(|root| (root, Variable::ManagedRoot)).chain(warehouses);
        for (root, variable) in roots.filter(|(root, _)| !root.is_empty()) {
            forms.extend([root.clone(), Site::full_uri(root)].map(|form| (form, variable.to_string())));
            if split_uri(root).2.is_empty() {
                buckets.push((format!("{root}/"), variable.to_string()));
            }
        }
        // Only before one of the run's names: a short path such as /data could be any text.
        let path = split_uri(&site.warehouse).2;
        if !path.is_empty() {
            forms.push((format!("{path}/${{db"), format!("{}/${{db", Variable::WarehousePath)));
        }
        // One root can lie inside another.
        forms.sort_by_key(|(form, _)| std::cmp::Reverse(form.len()));
        forms.dedup();
        // The default catalog, before a database's name.
        forms.extend([("@", "#"), ("", ".${db")].map(|(before, after)| {
            (format!("{before}{}{after}", site.catalog), format!("{before}{}{after}", Variable::Catalog))
        }));
        let prefixes = [(site.prefix.clone(), false), (site.prefix.to_uppercase(), true)];
        Self { prefixes: finders(prefixes), forms: finders(forms), buckets, has_path: !path.is_empty() }
    }

    pub fn apply<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let mut text = Cow::from(text);
        // Every form has one of these, and most text has none.
        if !text.bytes().any(|byte| matches!(byte, b'_' | b'/' | b'#' | b'$')) {
            return text;
        }
        if let Some((_, variable)) = self.buckets.iter().find(|(bucket, _)| *bucket == text) {
            return variable.clone().into();
        }
        if text.contains("${") {
            text = escape(&text).into();
        }
        for (prefix, upper) in &self.prefixes {
            replace(&mut text, prefix, |rest, out| {
                let (digits, rest) = rest.split_at_checked(2)?;
                let number = usize::from_str_radix(digits, 36).ok()?;
                write!(out, "{}", Variable::Database { number, upper: *upper }).ok().map(|()| rest)
            });
        }
        for (form, variable) in &self.forms {
            replace(&mut text, form, |rest, out| {
                out.push_str(variable);
                Some(rest)
            });
        }
        if !self.has_path && text.starts_with("/${db") {
            text = format!("{}{text}", Variable::WarehousePath).into();
        }
        text
    }
}

fn finders<T>(texts: impl IntoIterator<Item = (String, T)>) -> Vec<(Finder<'static>, T)> {
    let texts = texts.into_iter().filter(|(text, _)| !text.is_empty());
    texts.map(|(text, meaning)| (Finder::new(&text).into_owned(), meaning)).collect()
}

/// Gives `write` what follows each match. It writes the replacement and returns what it has not
/// used, or `None` to keep the match.
fn replace(
    text: &mut Cow<'_, str>,
    form: &Finder<'_>,
    write: impl for<'t> Fn(&'t str, &mut String) -> Option<&'t str>,
) {
    let mut rest = text.as_ref();
    let mut out = String::new();
    while let Some(at) = form.find(rest.as_bytes()) {
        let (found, after) = rest[at..].split_at(form.needle().len());
        out.reserve(rest.len());
        out.push_str(&rest[..at]);
        rest = write(after, &mut out).unwrap_or_else(|| {
            out.push_str(found);
            after
        });
    }
    if rest.len() < text.len() {
        *text = (out + rest).into();
    }
}
