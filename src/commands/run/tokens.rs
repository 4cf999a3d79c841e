//! With a Kerberos login, checks that each replica takes the delegation tokens of all, as jobs need it to.
//!
//! A login is no call that a scenario could hold. So this adds the steps of one, with what it saw, to each run.

use std::sync::Arc;
use std::time::Duration;

use crate::causes::Cause;
use crate::check::judge::Kind;
use crate::check::replay::{Destination, Event};
use crate::check::scenario::{Call, Client, Scenario, Step};
use crate::check::transcript::Stop;
use crate::check::verdict::{Case, Found, JudgedStep, Run, ScenarioResult, Skip, Standing, Status, Warning};
use crate::commands::testbed::Testbed;
use crate::protocol::idl::{Data, Idl, Name, Record, Reply};
use crate::protocol::net::{Connection, DelegationToken, Kerberos, NetError, Transport};
use crate::record;

const CAUSE: &str = "tokens-not-shared";
const METHOD: Name = "get_delegation_token";
const STORE: &str = "hive.cluster.delegation.token.store.class";

/// What became of one server's token.
struct Trial {
    /// For each replica of the target. `None` if the server gave no token.
    is_taken: Option<Vec<bool>>,
    /// By its own settings.
    is_kept_in_memory: bool,
    is_left: bool,
}

pub(super) async fn check(runs: &mut [Run], testbed: &mut Testbed) {
    let replicas = testbed.target.destinations.clone();
    let Transport::Kerberos(login) = &replicas[0].endpoint.transport else { return };
    let has_stopped = runs.iter().any(|run| run.stop.is_some()) || *testbed.options.interrupted.borrow();
    // A container is gone by now, and has no other replica.
    if has_stopped || testbed.config.update || testbed.target.image.is_some() {
        return;
    }
    let mut trials = Vec::new();
    let baseline = testbed.baseline().filter(|_| testbed.baseline.as_ref().is_some_and(|it| it.builtin.is_none()));
    for issuer in replicas.iter().chain(baseline).filter(|_| !testbed.config.read_only) {
        match try_token(login, issuer, &replicas).await {
            Ok(trial) => {
                let what = || "a delegation token, which expires by itself".into();
                runs[0]
                    .warnings
                    .extend(trial.is_left.then(|| Warning::Leftover { server: issuer.name.clone(), what: what() }));
                trials.push(trial);
            }
            Err(problem) => {
                return runs[0].stop = Some(Stop::Server(format!("cannot check delegation tokens: {problem}")));
            }
        }
    }
    if let Some(trial) = trials.get(replicas.len()) {
        tell_of_baseline(trial, &replicas, testbed);
    }
    for client in clients_with_tokens(&runs[0]) {
        let case = Arc::new(Case { scenario: scenario(client, &replicas), golden: None });
        for (taker, run) in runs.iter_mut().enumerate() {
            let steps = (0..replicas.len()).map(|issuer| judge(&trials, issuer, taker, &replicas[issuer]));
            let status =
                if trials.is_empty() { Status::Skipped(Skip::ReadOnly) } else { Status::Judged(steps.collect()) };
            let mut result = ScenarioResult { case: case.clone(), status };
            if testbed.terms.allow_unchecked {
                result.allow_unchecked();
            }
            run.scenarios.push(result);
        }
    }
}

/// Takes a token, logs in with it on each of the `takers`, and cancels it.
async fn try_token(login: &Kerberos, issuer: &Destination, takers: &[Destination]) -> Result<Trial, String> {
    let failed = |server: &Destination, error: NetError| format!("{}: {error}", server.name);
    let mut connection = issuer.endpoint.connect().await.map_err(|error| failed(issuer, error))?;
    let user = login.user_at(&issuer.endpoint.host).await.map_err(|error| failed(issuer, error))?;
    let mut ask = async |method, args| ask(&mut connection, issuer, method, args).await;
    let store = ask("get_config_value", record! { name: STORE, defaultValue: "" }).await;
    let store = store.map_err(|error| failed(issuer, error))?;
    // Where the setting is unset, Hive 3 and 4 tell the name of the class that reads it.
    let in_memory =
        |class: &str| class.is_empty() || class.ends_with("MemoryTokenStore") || class.ends_with("TokenManager");
    let is_kept_in_memory = store.value().and_then(Data::as_text).is_some_and(in_memory);
    let given = ask(METHOD, record! { token_owner: &user, renewer_kerberos_principal_name: &user }).await;
    let given = given.map_err(|error| failed(issuer, error))?;
    let Some(text) = given.value().and_then(Data::as_text) else {
        return Ok(Trial { is_taken: None, is_kept_in_memory, is_left: false });
    };
    let logins = async {
        let Some(token) = DelegationToken::parse(text) else { return Ok(None) };
        let mut is_taken = Vec::new();
        for taker in takers {
            is_taken.push(token.is_taken_by(&taker.endpoint).await.map_err(|error| failed(taker, error))?);
        }
        Ok(Some(is_taken))
    };
    let is_taken: Result<_, String> = logins.await;
    // On the connection that took it, since behind one address there may be several replicas.
    let cancelled = ask("cancel_delegation_token", record! { token_str_form: text }).await;
    Ok(Trial { is_taken: is_taken?, is_kept_in_memory, is_left: !cancelled.is_ok_and(|reply| reply.is_success()) })
}

async fn ask(connection: &mut Connection, server: &Destination, method: Name, args: Record) -> Result<Reply, NetError> {
    let (idl, method) = (Idl::restored(), &Idl::restored().methods[method]);
    let call = idl.write_call(method, &args, 0, server.endpoint.protocol).expect("the arguments are texts");
    Ok(idl.read_reply(method, &connection.call(&call, server.endpoint.timeout).await?))
}

fn judge(trials: &[Trial], issuer: usize, taker: usize, server: &Destination) -> JudgedStep {
    let (mut standing, mut found) = (Standing::Compared, Vec::new());
    match &trials[issuer].is_taken {
        None => standing = Standing::Skipped(Skip::Denied { server: server.name.clone(), method: METHOD }),
        Some(is_taken) if is_taken[taker] => {}
        Some(is_taken) => {
            // A server that refuses its own token, although it has a shared store, has another fault.
            let cause = Cause::named(CAUSE).filter(|_| is_taken[issuer] || trials[issuer].is_kept_in_memory);
            found.push(Found::stated(METHOD, Kind::Rejected, cause, "the login succeeds", "the token is refused"));
        }
    }
    JudgedStep { index: issuer, standing, found, latency: Duration::ZERO, baseline_latency: None }
}

/// This is no finding: a target that runs on a copy of the backing database cannot know a token that is newer.
fn tell_of_baseline(trial: &Trial, replicas: &[Destination], testbed: &mut Testbed) {
    let Some(is_taken) = &trial.is_taken else {
        let sentence = "the baseline gave no delegation token, so whether its tokens work on the target is unknown";
        return testbed.warnings.push(Warning::Setting(sentence.into()));
    };
    let refusers: Vec<_> =
        replicas.iter().zip(is_taken).filter(|(_, taken)| !**taken).map(|(it, _)| &*it.name).collect();
    if refusers.is_empty() {
        return (testbed.options.observer)(Event::Notice("the baseline's delegation tokens work on the target".into()));
    }
    let outlook = if trial.is_kept_in_memory {
        "The baseline keeps them in memory, so let running jobs end before the switch"
    } else {
        "Jobs that hold one at the switch fail, unless the target then uses the baseline's token store"
    };
    let sentence = format!("the baseline's delegation tokens do not work on {}. {outlook}", refusers.join(", "));
    testbed.warnings.push(Warning::Setting(sentence));
}

/// Those of which something was judged, so that a login alone gives no client its verdict.
fn clients_with_tokens(run: &Run) -> Vec<Client> {
    let engines = Cause::named(CAUSE).map_or(&[][..], |cause| &cause.engines);
    let mut clients = Vec::<Client>::new();
    for result in &run.scenarios {
        let Scenario { client, steps, .. } = &result.case.scenario;
        let is_judged =
            |step: &JudgedStep| step.standing == Standing::Compared && !steps[step.index].call.is_greeting();
        let has_tokens = Client::known(client.name).is_none_or(|known| !known.is_engine())
            || engines.iter().any(|name| name == client.name);
        if has_tokens && result.steps().iter().any(is_judged) && !clients.iter().any(|known| known.name == client.name)
        {
            clients.push(*client);
        }
    }
    clients
}

fn scenario(client: Client, issuers: &[Destination]) -> Scenario {
    let idl = Idl::restored();
    let step = |issuer: &Destination| Step {
        operation: Some(format!("log in with a delegation token from {}", issuer.name)),
        ..Step::of(Call { idl, method: &idl.methods[METHOD], args: Record::default(), seq: 0 })
    };
    let (id, steps) = (format!("{}/token-logins", client.name), issuers.iter().map(step).collect());
    Scenario { id, file: String::new(), client, recorded: None, requires: Vec::new(), steps }
}
