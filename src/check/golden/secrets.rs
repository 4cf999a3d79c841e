//! Hides the credentials in values, wherever they stand.

use std::borrow::Cow;
use std::sync::Arc;

use crate::check::scenario::Call;
use crate::protocol::idl::{Data, Path, Record, Reply, is_same_name};
use crate::text::server_text::{HIDDEN, is_secret_name, is_secret_under, may_hold_secret, redact};

/// False only if there is nothing to hide in `data`. `cleared` is the value that the row before has at this
/// `path`, and was found to have nothing. Rows repeat most of each other, so little is searched twice.
pub(super) fn may_have_secrets(
    data: &Data,
    cleared: Option<&Data>,
    path: &Path<'_>,
    is_secret_at: &impl Fn(&Path<'_>) -> bool,
) -> bool {
    if data.shared_at().is_some_and(|place| cleared.and_then(Data::shared_at) == Some(place)) {
        return false;
    }
    match data {
        Data::List(rows) | Data::Set(rows) => rows.iter().enumerate().any(|(index, row)| {
            let before = if index == 0 { cleared.and_then(|list| list.items().first()) } else { rows.get(index - 1) };
            may_have_secrets(row, before, &Path::Item(path), is_secret_at)
        }),
        Data::Map(entries) => entries.iter().enumerate().any(|(index, (key, value))| {
            let path = path.entry(key);
            match cleared.and_then(|map| map.entries().get(index)) {
                Some((same, before)) if same == key => may_have_secrets(value, Some(before), &path, is_secret_at),
                _ => key.any(&mut names_or_holds_secret) || may_have_secrets(value, None, &path, is_secret_at),
            }
        }),
        Data::Struct(record) => {
            let mut fields_before = cleared.and_then(Data::as_record).map(Record::iter);
            record.iter().any(|(name, value)| {
                let field_before = fields_before.as_mut().and_then(Iterator::next);
                let before = field_before.filter(|(other, _)| is_same_name(other, name)).map(|(_, before)| before);
                may_have_secrets(value, before, &Path::Field(path, name), is_secret_at)
            })
        }
        Data::Text(_) | Data::Bytes(_) => match cleared.and_then(Data::as_bytes) {
            Some(before) => data.as_bytes() != Some(before) && names_or_holds_secret(data),
            None => names_or_holds_secret(data) || is_secret_at(path),
        },
        _ => false,
    }
}

fn names_or_holds_secret(data: &Data) -> bool {
    let Some(text) = text_of(data) else { return false };
    may_hold_secret(&text) && (is_secret_name(&text) || redact(&text) != text)
}

/// Binary values can hold text too.
fn text_of(data: &Data) -> Option<Cow<'_, str>> {
    match data {
        Data::Text(text) => Some(text.as_str().into()),
        Data::Bytes(bytes) => Some(String::from_utf8_lossy(bytes)),
        _ => None,
    }
}

/// Hides them in `data` and in all that is inside it, map keys included. Returns whether there were any.
pub(super) fn hide_all(data: &mut Data) -> bool {
    let mut found = false;
    if let Data::Map(entries) = data {
        for (key, value) in Arc::make_mut(entries) {
            found |= hide_under(key, value);
        }
    }
    if let Data::Struct(record) = data
        && let Some(key) = record.get("key").cloned()
        && let Some((_, value)) = record.iter_mut().find(|(name, _)| *name == "value")
    {
        found |= hide_under(&key, value);
    }
    data.for_each_child_mut(|child| found |= hide_all(child));
    if found {
        data.sort_members();
    }
    found | hide_in_text(data)
}

pub(super) fn hide_in_text(data: &mut Data) -> bool {
    let Some(text) = text_of(data) else { return false };
    let Cow::Owned(hidden) = redact(&text) else { return false };
    *data = hidden.into();
    true
}

/// Hides the whole of a map's `value`, if its `key` names a credential.
pub(super) fn hide_under(key: &Data, value: &mut Data) -> bool {
    let (Some(key), Some(bytes)) = (key.as_text(), value.as_bytes()) else { return false };
    let is_secret =
        may_hold_secret(key) && bytes != HIDDEN.as_bytes() && is_secret_under(key, &String::from_utf8_lossy(bytes));
    if is_secret {
        *value = HIDDEN.into();
    }
    is_secret
}

/// Hides a reply that is nothing but a credential, which only its call can tell.
pub fn hide_if_asked_for(call: &Call, reply: &mut Reply) {
    let is_secret = match call.method.name {
        "get_config_value" => call.args.text("name").is_some_and(is_secret_name),
        "getMetaConf" | "getOption" => call.args.text("key").is_some_and(is_secret_name),
        "get_delegation_token" => true,
        _ => false,
    };
    if is_secret
        && let Reply::Success(Some(Data::Text(text))) = reply
        && !text.is_empty()
    {
        *text = HIDDEN.into();
    }
}

/// A stored reply may hold what was not yet known as a credential when it was written.
pub(super) fn hide_in_stored(call: &Call, reply: &mut Reply) {
    hide_if_asked_for(call, reply);
    hide_in_reply(reply);
}

/// Hides those that are known by their form, in a value or in an error.
pub fn hide_in_reply(reply: &mut Reply) {
    match reply {
        Reply::Success(Some(data)) => {
            hide_all(data);
        }
        Reply::Exception(_, fields) => {
            for (_, value) in fields.iter_mut() {
                hide_all(value);
            }
        }
        Reply::Failure(failure) => failure.message = redact(failure.message.unredacted()).into(),
        Reply::Unreadable(unreadable) => unreadable.problem = redact(unreadable.problem.unredacted()).into(),
        Reply::Success(None) | Reply::Closed => {}
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use crate::check::golden::Volatile;
    use crate::protocol::idl::{Data, Path, Record};
    use crate::record;

    fn with_parameter(key: &str, value: &str) -> Record {
        record! { parameters: Data::map([(key, value)]) }
    }

    #[rstest]
    #[case::in_a_value(with_parameter("url", "x"), with_parameter("url", "https://ana:hunter2@host"))]
    #[case::under_another_key(with_parameter("pet", "hunter2"), with_parameter("password", "hunter2"))]
    #[case::where_it_was_empty(with_parameter("password", ""), with_parameter("password", "hunter2"))]
    #[case::in_a_pair(record! { key: "pet", value: "hunter2" }, record! { key: "password", value: "hunter2" })]
    #[case::by_a_rule(record! { owner: "hunter2" }, record! { token_str_form: "hunter2" })]
    fn a_row_that_resembles_the_one_before_is_still_searched(#[case] harmless: Record, #[case] secret: Record) {
        let mut rows = Data::list([&harmless, &harmless, &secret]);
        assert!(Volatile::shipped().hide_secrets("get_tables", &Path::Root, &mut rows));
        assert_eq!(rows.items()[1], harmless.into());
        assert!(!rows.items()[2].any(&mut |value| value.as_text().is_some_and(|text| text.contains("hunter2"))));
    }
}
