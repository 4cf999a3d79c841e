//! A safe face for libyaml's parser. `serde_yaml` uses the same one, but hides its events and their positions.

use std::ffi::{CStr, c_char};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::Range;

use compact_str::CompactString;
use libyaml_rs as libyaml;

pub(super) struct Event {
    pub kind: Kind,
    /// In bytes.
    pub span: Range<usize>,
    pub anchor: Option<String>,
    pub tag: Option<String>,
}

pub(super) enum Kind {
    /// `is_bare` if it has no quotes and is no block of lines.
    Scalar {
        value: CompactString,
        is_bare: bool,
    },
    Alias(String),
    ListStart,
    MapStart,
    CollectionEnd,
    /// The start of the text, or the start or end of a document.
    Boundary,
    TextEnd,
}

pub(super) struct SyntaxError {
    pub problem: String,
    pub offset: usize,
    /// What was being read, and where that began.
    pub context: Option<(String, usize)>,
}

pub(super) struct Parser<'a> {
    /// It points into itself, so it stays at one address until it is dropped.
    raw: *mut libyaml::yaml_parser_t,
    text: PhantomData<&'a str>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        let raw = Box::into_raw(Box::<libyaml::yaml_parser_t>::new_uninit()).cast();
        // SAFETY: the first call fills the whole struct. It cannot fail, since a failed allocation aborts.
        // The parser borrows `text`, which outlives it.
        unsafe {
            let _ = libyaml::yaml_parser_initialize(raw);
            libyaml::yaml_parser_set_encoding(raw, libyaml::YAML_UTF8_ENCODING);
            libyaml::yaml_parser_set_input_string(raw, text.as_ptr(), text.len() as u64);
        }
        Self { raw, text: PhantomData }
    }

    pub fn next_event(&mut self) -> Result<Event, SyntaxError> {
        let mut raw = MaybeUninit::uninit();
        // SAFETY: a parse that succeeds fills the event, which is copied before it is deleted.
        unsafe {
            if libyaml::yaml_parser_parse(self.raw, raw.as_mut_ptr()).fail {
                return Err(self.error());
            }
            let event = copy_event(raw.assume_init_ref());
            libyaml::yaml_event_delete(raw.as_mut_ptr());
            Ok(event)
        }
    }

    fn error(&self) -> SyntaxError {
        // SAFETY: the parser is alive, and its messages are null or static C strings.
        unsafe {
            let parser = &*self.raw;
            let is_bad_character = parser.error == libyaml::YAML_READER_ERROR;
            let offset = if is_bad_character { parser.problem_offset } else { parser.problem_mark.index };
            SyntaxError {
                problem: copy_text(parser.problem.cast()).unwrap_or_default(),
                offset: offset as usize,
                context: copy_text(parser.context.cast()).map(|context| (context, parser.context_mark.index as usize)),
            }
        }
    }
}

impl Drop for Parser<'_> {
    fn drop(&mut self) {
        // SAFETY: `new` made both, and nothing uses them after this.
        unsafe {
            libyaml::yaml_parser_delete(self.raw);
            drop(Box::from_raw(self.raw.cast::<MaybeUninit<libyaml::yaml_parser_t>>()));
        }
    }
}

/// # Safety
/// The event must come from the parser, and not have been deleted.
unsafe fn copy_event(raw: &libyaml::yaml_event_t) -> Event {
    let span = raw.start_mark.index as usize..raw.end_mark.index as usize;
    let unnamed = |kind| Event { kind, span: span.clone(), anchor: None, tag: None };
    // SAFETY: the type of the event says which member of the union is set.
    unsafe {
        let named = |kind, anchor: *mut u8, tag: *mut u8| Event {
            anchor: copy_text(anchor.cast()),
            tag: copy_text(tag.cast()),
            ..unnamed(kind)
        };
        match raw.type_ {
            libyaml::YAML_SCALAR_EVENT => {
                let scalar = raw.data.scalar;
                let value =
                    CompactString::from_utf8_lossy(std::slice::from_raw_parts(scalar.value, scalar.length as usize));
                let is_bare = scalar.style == libyaml::YAML_PLAIN_SCALAR_STYLE;
                named(Kind::Scalar { value, is_bare }, scalar.anchor, scalar.tag)
            }
            libyaml::YAML_SEQUENCE_START_EVENT => {
                named(Kind::ListStart, raw.data.sequence_start.anchor, raw.data.sequence_start.tag)
            }
            libyaml::YAML_MAPPING_START_EVENT => {
                named(Kind::MapStart, raw.data.mapping_start.anchor, raw.data.mapping_start.tag)
            }
            libyaml::YAML_ALIAS_EVENT => {
                unnamed(Kind::Alias(copy_text(raw.data.alias.anchor.cast()).unwrap_or_default()))
            }
            libyaml::YAML_SEQUENCE_END_EVENT | libyaml::YAML_MAPPING_END_EVENT => unnamed(Kind::CollectionEnd),
            libyaml::YAML_STREAM_END_EVENT | libyaml::YAML_NO_EVENT => unnamed(Kind::TextEnd),
            _ => unnamed(Kind::Boundary),
        }
    }
}

/// # Safety
/// `text` must be null or a C string.
unsafe fn copy_text(text: *const c_char) -> Option<String> {
    if text.is_null() {
        return None;
    }
    // SAFETY: as the caller promises.
    Some(unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}
