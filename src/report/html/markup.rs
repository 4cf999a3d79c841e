use crate::text::plain;

/// For text, and for attributes.
pub fn escape(text: &str) -> String {
    quick_xml::escape::escape(plain(text)).into_owned()
}

pub fn each<T>(items: impl IntoIterator<Item = T>, html: impl Fn(T) -> String) -> String {
    items.into_iter().map(html).collect()
}
