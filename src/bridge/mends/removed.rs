//! Answers a legacy method by the `_req` method that replaced it.

use super::exchange::{Ending, Exchange, Step};
use super::policy::Mend;
use super::target::Target;
use crate::hive::legacy::adapter;
use crate::protocol::idl::{Data, Reply};

pub async fn answer(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    if !exchange.wants(Mend::GetTableRemoved) {
        return exchange.pass_on();
    }
    exchange.mended(Mend::GetTableRemoved);
    in_modern_form(exchange, None).await
}

/// Only the modern form has a place for the `processorCapabilities` that the transformer goes by.
pub async fn in_modern_form(exchange: &mut Exchange<'_, impl Target>, capabilities: Option<Data>) -> Step<Ending> {
    let Some(adapter) = adapter(exchange.request.method.name) else { return exchange.pass_on() };
    let mut args = match adapter.call(exchange.request.args()) {
        Ok(args) => args,
        Err(error) => return exchange.answer(&error.into()),
    };
    if let Some(capabilities) = capabilities
        && let Some((_, Data::Struct(request))) = args.iter_mut().next()
    {
        request.set("processorCapabilities", capabilities);
    }
    let reply = match exchange.ask(adapter.modern, args).await? {
        Reply::Success(result) => Reply::Success(adapter.result(result)),
        other => other,
    };
    exchange.answer(&reply)
}
