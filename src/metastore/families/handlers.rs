use rustc_hash::FxHashMap;

use crate::hive::Result;
use crate::metastore::common::call::Call;
use crate::metastore::store::Store;
use crate::protocol::idl::{Data, Name, Record};

type Handler = Box<dyn Fn(&mut Store, &mut Call<'_>) -> Result<Option<Data>> + Send + Sync>;

/// What a handler may return: nothing, or a value.
pub trait Returned {
    fn into_data(self) -> Option<Data>;
}

impl Returned for () {
    fn into_data(self) -> Option<Data> {
        None
    }
}

/// `None` is Java's null, which a client meets as "unknown result".
impl Returned for Option<Record> {
    fn into_data(self) -> Option<Data> {
        self.map(Data::from)
    }
}

/// `None` is Java's null, which leaves the reply without a result.
impl Returned for Option<Data> {
    fn into_data(self) -> Option<Data> {
        self
    }
}

impl<T: Into<Data>> Returned for T {
    fn into_data(self) -> Option<Data> {
        Some(self.into())
    }
}

/// The handlers, by method name.
#[derive(Default)]
pub struct Handlers(FxHashMap<Name, Handler>);

impl Handlers {
    /// A handler holds the whole store while it runs, so it is atomic if it checks before it writes.
    pub fn add<T: Returned>(
        &mut self,
        method: Name,
        handler: impl Fn(&mut Store, &mut Call<'_>) -> Result<T> + Send + Sync + 'static,
    ) {
        let earlier = self.0.insert(method, Box::new(move |store, call| handler(store, call).map(T::into_data)));
        debug_assert!(earlier.is_none(), "{method} has two handlers");
    }

    pub fn get(&self, method: &str) -> Option<&Handler> {
        self.0.get(method)
    }
}
