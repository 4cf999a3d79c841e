//! The port for probes and for Prometheus.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode, header};
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;
use tokio::sync::{oneshot, watch};

use super::shared::Shared;
use crate::protocol::net::accept;

/// The oldest connection makes way for a new one, so that stalled ones cannot fail a probe.
const MOST_CONNECTIONS: usize = 16;
const PATIENCE: Duration = Duration::from_secs(30);

/// Serves for as long as it is polled.
pub async fn serve(listener: TcpListener, shared: &Arc<Shared>, is_stopping: &watch::Receiver<bool>) {
    let mut open = VecDeque::<oneshot::Sender<Infallible>>::new();
    accept(listener, std::future::pending::<()>(), |stream, _| {
        let (keeper, is_evicted) = oneshot::channel();
        open.retain(|keeper| !keeper.is_closed());
        open.drain(..open.len().saturating_sub(MOST_CONNECTIONS - 1));
        open.push_back(keeper);
        let (shared, is_stopping) = (shared.clone(), is_stopping.clone());
        let service = service_fn(move |request| {
            std::future::ready(Ok::<_, Infallible>(answer(&request, &shared, *is_stopping.borrow())))
        });
        let served = http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
        async {
            tokio::select! {
                _ = tokio::time::timeout(PATIENCE, served) => {}
                _ = is_evicted => {}
            }
        }
    })
    .await;
}

fn answer<B>(request: &Request<B>, shared: &Shared, is_stopping: bool) -> Response<Full<Bytes>> {
    let (status, text) = match request.uri().path() {
        _ if ![Method::GET, Method::HEAD].contains(request.method()) => {
            (StatusCode::METHOD_NOT_ALLOWED, "use GET\n".into())
        }
        "/healthz" => (StatusCode::OK, "ok\n".into()),
        "/readyz" if is_stopping => (StatusCode::SERVICE_UNAVAILABLE, "stopping\n".into()),
        "/readyz" if shared.replicas.is_any_up() => (StatusCode::OK, "ready\n".into()),
        "/readyz" => (StatusCode::SERVICE_UNAVAILABLE, "no replica answers\n".into()),
        "/metrics" => (StatusCode::OK, shared.metrics.text(shared.seats.count(), &shared.replicas)),
        _ => (StatusCode::NOT_FOUND, "this port has /healthz, /readyz and /metrics\n".into()),
    };
    let mut response = Response::new(Full::new(Bytes::from(text)));
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, header::HeaderValue::from_static(prometheus::TEXT_FORMAT));
    response
}
