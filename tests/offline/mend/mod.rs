//! The bridge's adapters, as plain calls on a server that is a function.

mod alters;
mod claims;
mod drops;
mod filters;
mod locations;
mod renames;
mod shapes;
mod specs;

use futures_util::FutureExt;
use hms_compat::bridge::mends::{Ending, Lost, Mend, Mender, Note, Outcome, Policy, Settings, Target};
use hms_compat::causes::Cause;
use hms_compat::protocol::idl::{Data, Idl, Name, Record, Reply};
use hms_compat::protocol::wire::{Frame, Protocol};
use hms_compat::record;

const WAREHOUSE: &str = "hdfs://nn/warehouse";

type Handler = Box<dyn FnMut(Name, &Record) -> Reply + Send>;

struct Server {
    handler: Handler,
    calls: Vec<Frame>,
    /// Those of the calls that changed the catalog.
    writes: usize,
    has_transformer: bool,
    /// `None` for a server that refuses to tell its settings.
    warehouse: Option<&'static str>,
    settings: Settings,
}

fn read(call: &Frame) -> (Name, Record) {
    let method = Idl::restored().method(&call.header().name).unwrap();
    (method.name, Idl::restored().name_args(method, &call.decode().unwrap()))
}

impl Target for Server {
    async fn call(&mut self, call: &Frame) -> Result<Frame, Lost> {
        self.calls.push(call.clone());
        let (method, args) = read(call);
        let reply = match (method, args.text("name")) {
            ("get_config_value", _) if self.warehouse.is_none() => Reply::exception("ConfigValSecurityException", "no"),
            ("get_config_value", Some("hive.metastore.warehouse.dir")) => ok(self.warehouse.unwrap()),
            ("get_config_value", Some("metastore.catalog.default")) => ok("hive"),
            ("get_config_value", Some("metastore.metadata.transformer.class")) if self.has_transformer => ok("A"),
            ("get_config_value", _) => ok(" "),
            _ => (self.handler)(method, &args),
        };
        self.writes += usize::from(!method.starts_with("get") && reply.is_success());
        let idl = Idl::restored();
        Ok(idl.write_reply(&idl.methods[method], call.header(), &reply, call.protocol()).unwrap())
    }

    fn settings(&mut self) -> &mut Settings {
        &mut self.settings
    }
}

/// One client's connection through the adapters.
struct Bridged {
    server: Server,
    mender: Mender,
    idl: &'static Idl,
    protocol: Protocol,
    /// The last call, and what was done about it.
    last: Option<(Frame, Vec<Note>)>,
}

impl Bridged {
    fn to(handler: impl FnMut(Name, &Record) -> Reply + Send + 'static) -> Self {
        let server = Server {
            handler: Box::new(handler),
            calls: Vec::new(),
            writes: 0,
            has_transformer: false,
            warehouse: Some("/warehouse/"),
            settings: Settings::new(),
        };
        Self {
            server,
            mender: Mender::new(Policy::default()),
            idl: Idl::restored(),
            protocol: Protocol::Binary,
            last: None,
        }
    }

    fn with_policy(self, policy: Policy) -> Self {
        Self { mender: Mender::new(policy), ..self }
    }

    fn without(self, mend: Mend) -> Self {
        let mends = Mend::ALL.iter().copied().filter(|other| *other != mend).collect();
        self.with_policy(Policy { mends, ..Policy::default() })
    }

    fn with_transformer(mut self) -> Self {
        self.server.has_transformer = true;
        self
    }

    fn with_warehouse(mut self, warehouse: Option<&'static str>) -> Self {
        self.server.warehouse = warehouse;
        self
    }

    fn of_hive_4(self) -> Self {
        self.with_policy(Policy { serves_hive_4: true, ..Policy::default() })
    }

    /// Also holds every test to the rule that one call has one effect.
    fn call(&mut self, method: &str, args: Record) -> Reply {
        let method = self.idl.method(method).unwrap();
        let call = self.idl.write_call(method, &args, 3, self.protocol).unwrap();
        self.server.calls.clear();
        self.server.writes = 0;
        let answer = self.mender.answer(&mut self.server, &call).now_or_never().unwrap().unwrap();
        let frame = match answer.ending {
            Ending::Reply(reply) => reply,
            Ending::PassOn(changed) => {
                self.server.call(changed.as_ref().unwrap_or(&call)).now_or_never().unwrap().unwrap()
            }
        };
        let reply = self.idl.read_reply(method, &frame);
        assert_eq!((frame.header().name.as_str(), frame.header().seq), (method.name, 3));
        let has_failed = matches!(reply, Reply::Exception(..) | Reply::Failure(_));
        assert!(self.server.writes <= usize::from(!has_failed), "{} writes for {reply}", self.server.writes);
        self.last = Some((call, answer.notes));
        reply
    }

    /// The arguments of each call of `method` that the last call led to.
    fn sent(&self, method: &str) -> Vec<Record> {
        self.server.calls.iter().map(read).filter(|(name, _)| *name == method).map(|(_, args)| args).collect()
    }

    fn outcomes(&self) -> Vec<(Mend, &Outcome)> {
        self.last.as_ref().unwrap().1.iter().map(|note| (note.mend, &note.outcome)).collect()
    }

    #[track_caller]
    fn assert_mended(&self, mends: &[Mend]) {
        assert_eq!(self.outcomes(), Vec::from_iter(mends.iter().map(|mend| (*mend, &Outcome::Mended))));
    }

    /// The server got the client's own bytes, once, and the log has nothing to say.
    #[track_caller]
    fn assert_passed_on(&self) {
        let (call, notes) = self.last.as_ref().unwrap();
        let same: Vec<_> = self.server.calls.iter().filter(|sent| sent.header().name == call.header().name).collect();
        assert_eq!((same, &notes[..]), (vec![call], &[][..]));
    }

    #[track_caller]
    fn assert_refused(&self, reply: &Reply, mend: Mend) {
        let Reply::Exception("MetaException", fields) = reply else { panic!("{reply}") };
        let message = fields.text("message").unwrap();
        assert!(message.contains(mend.id()) && message.contains("--allow-data-loss"), "{message}");
        assert!(matches!(self.outcomes()[..], [(noted, Outcome::Refused(_))] if noted == mend));
        assert_eq!(self.sent(&self.last.as_ref().unwrap().0.header().name), []);
    }
}

fn ok(value: impl Into<Data>) -> Reply {
    Reply::Success(Some(value.into()))
}

const DONE: Reply = Reply::Success(None);

fn missing() -> Reply {
    Reply::exception("NoSuchObjectException", "not found")
}

#[test]
fn each_mend_is_a_known_cause_and_in_the_manual() {
    for id in Mend::ALL.iter().map(|mend| mend.id()) {
        let actions = Cause::named(id).unwrap().remedies.iter().flat_map(|remedy| &remedy.actions);
        assert!(actions.into_iter().any(|action| action.is_bridge()), "{id}");
        assert!(include_str!("../../../docs/bridge.md").contains(&format!("`{id}`")), "{id}");
    }
}

#[test]
fn no_plan_offers_the_bridge_for_what_it_does_not_mend() {
    for cause in Cause::all() {
        let offers = cause.remedies.iter().flat_map(|remedy| &remedy.actions).any(|action| action.is_bridge());
        // These go away once tables stay managed, and stay in their database's location.
        let follows = ["managed-tables-not-listed", "files-counted-again"].contains(&cause.id.as_str());
        assert!(!offers || Mend::named(&cause.id).is_some() || follows, "{}", cause.id);
    }
}

#[test]
fn a_removed_method_stays_missing_unless_it_is_chosen() {
    let args = record! { dbname: "@lake#d", tbl_name: "t" };
    let server = |method, _: &Record| match method {
        "get_table_req" => ok(record! { table: record! { tableName: "t" } }),
        _ => Reply::Failure(hms_compat::protocol::wire::Failure::unknown_method(method)),
    };
    let mut bridged = Bridged::to(server);
    assert!(bridged.call("get_table", args.clone()).is_success());
    assert_eq!(
        bridged.sent("get_table_req"),
        [record! { req: record! { dbName: "d", tblName: "t", catName: "lake" } }]
    );
    assert!(Bridged::to(server).without(Mend::GetTableRemoved).call("get_table", args).is_unknown_method());
}
