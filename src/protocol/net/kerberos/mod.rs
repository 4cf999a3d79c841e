//! Kerberos logins: SASL's GSSAPI mechanism (RFC 4752).

mod gssapi;

use super::error::quoted;
use super::sasl::{self, Answer};
use super::stream::Stream;
use super::{Kerberos, NetError, Protection};
use crate::text::server_text::ServerText;
use gssapi::{Context, GssError, Name};

/// What to do about a fault, by a phrase in the library's words for it. The first that fits counts.
const FIXES: [(&str, &str); 10] = [
    ("cannot load", "install MIT Kerberos (libgssapi-krb5-2 on Debian, krb5-libs on Red Hat)"),
    ("expired", "get a new ticket with kinit, or give --keytab"),
    ("client '", "check --principal and --keytab"),
    ("not found in kerberos database", "give the server's hive.metastore.kerberos.principal as --service-principal"),
    ("clock skew", "set this machine's clock"),
    ("kdc for", "check the realm and its KDC in /etc/krb5.conf, or in the file that KRB5_CONFIG names"),
    ("default realm", "set default_realm in /etc/krb5.conf, or in the file that KRB5_CONFIG names"),
    ("preauthentication", "the keytab's keys are out of date: export it again"),
    ("password incorrect", "the keytab's keys are out of date: export it again"),
    ("credentials", "get a ticket with kinit, or give --keytab with keys for --principal"),
];

fn failed(cause: GssError) -> NetError {
    let lower = cause.to_string().to_lowercase();
    let fix = FIXES.iter().find(|(phrase, _)| lower.contains(phrase));
    let fix = fix.map_or("set KRB5_TRACE=/dev/stderr to see each step", |(_, fix)| fix);
    NetError::Login { cause: format!("Kerberos: {}", ServerText::new(cause.to_string())), fix }
}

impl Kerberos {
    pub const DEFAULT_SERVICE: &str = "hive/_HOST";

    /// Returns what protects the messages from here on, unless the level is `auth`.
    pub(super) async fn log_in(&self, stream: &mut Stream, host: &str) -> Result<Option<Wrapper>, NetError> {
        let (service, (mut context, token)) = self.begin(host).await?;
        let challenge = |answer| match answer {
            Answer::Challenge(payload) => Ok(payload),
            other => Err(refusal(&service, other)),
        };
        let mut payload = challenge(sasl::start(stream, "GSSAPI", &token).await?)?;
        while !context.is_established() {
            let token = context.step(&payload).map_err(failed)?;
            payload = challenge(sasl::respond(stream, sasl::OK, &token).await?)?;
        }
        let (offer, _) = context.unwrap(&payload).map_err(failed)?;
        let protection = self.choose(offer.first().copied().unwrap_or_default())?;
        let size = if protection == Protection::Auth { 0 } else { 0xff };
        let choice = context.wrap(&[protection as u8, size, size, size], false).map_err(failed)?;
        match sasl::respond(stream, sasl::COMPLETE, &choice).await? {
            Answer::Complete if protection == Protection::Auth => Ok(None),
            Answer::Complete => Ok(Some(Wrapper { context, encrypts: protection == Protection::Privacy })),
            other => Err(refusal(&service, other)),
        }
    }

    /// The principal as which it logs in at `host`.
    pub async fn user_at(&self, host: &str) -> Result<String, NetError> {
        let (_, (context, _)) = self.begin(host).await?;
        context.client().map_err(failed)
    }

    async fn begin(&self, host: &str) -> Result<(String, (Context, Vec<u8>)), NetError> {
        let (login, host) = (self.clone(), host.to_owned());
        // The first step may wait for the KDC.
        let first = tokio::task::spawn_blocking(move || login.first_step_to(&host)).await;
        first.map_err(|cause| GssError::Failed(cause.to_string())).flatten().map_err(failed)
    }

    /// Hive's Java client puts the canonical name for `_HOST`, so a short name or an alias works there.
    /// Also returns the principal for which the KDC gave a ticket.
    fn first_step_to(&self, host: &str) -> Result<(String, (Context, Vec<u8>)), GssError> {
        let attempt = |host: &str| {
            let service = self.service_on(host);
            self.first_step(&service).map(|step| (service, step))
        };
        attempt(host).or_else(|fault| match canonical_name(host) {
            Some(name) if self.service_on(&name) != self.service_on(host) => attempt(&name).or(Err(fault)),
            _ => Err(fault),
        })
    }

    fn first_step(&self, service: &str) -> Result<(Context, Vec<u8>), GssError> {
        // Without a realm the library finds one from the host, as it does for other services.
        let service = match service.split_once('/') {
            Some((name, host)) if !host.contains('@') => Name::service_on_host(name, host),
            _ => Name::principal(service),
        }?;
        let client = self.principal.as_deref().map(Name::principal).transpose()?;
        Context::start(service, client.as_ref(), self.keytab.as_deref())
    }

    fn choose(&self, mask: u8) -> Result<Protection, NetError> {
        let offered: Vec<_> = Protection::ALL.into_iter().filter(|level| mask & *level as u8 != 0).collect();
        let fitting = offered.iter().rfind(|level| self.protection.is_none_or(|wanted| wanted == **level));
        fitting.copied().ok_or_else(|| {
            let names: Vec<_> = offered.iter().map(|level| level.name()).collect();
            NetError::Login {
                cause: format!("the server offers only the protection [{}]", names.join(", ")),
                fix: "change --protection, or the server's hadoop.rpc.protection",
            }
        })
    }
}

fn canonical_name(host: &str) -> Option<String> {
    let address = dns_lookup::lookup_host(host).ok()?.next()?;
    dns_lookup::lookup_addr(&address).ok()
}

fn refusal(service: &str, answer: Answer) -> NetError {
    let Answer::Refused(words) = answer else { return NetError::malformed("the Kerberos login went out of step") };
    NetError::Login {
        cause: format!("the server refused the Kerberos ticket for {service} ({})", quoted(&words)),
        fix: "check that --service-principal is the server's own, that the ticket has not expired (klist), and \
              that the clocks agree",
    }
}

/// Signs, and perhaps encrypts, the messages of one connection.
pub(super) struct Wrapper {
    context: Context,
    encrypts: bool,
}

impl Wrapper {
    pub fn wrap(&mut self, bytes: &[u8]) -> Result<Vec<u8>, NetError> {
        self.context.wrap(bytes, self.encrypts).map_err(failed)
    }

    pub fn unwrap(&mut self, bytes: &[u8]) -> Result<Vec<u8>, NetError> {
        match self.context.unwrap(bytes).map_err(failed)? {
            (_, false) if self.encrypts => Err(NetError::malformed("the server did not encrypt its answer")),
            (bytes, _) => Ok(bytes),
        }
    }
}
