//! Takes each call to the mend for its method.

use super::claims::{Claim, Claims, Intent, Subject};
use super::exchange::{Ending, Exchange, Note, Stop};
use super::policy::{Mend, Policy};
use super::request::Request;
use super::target::{Lost, Target};
use super::{alters, creates, databases, drops, filters, removed, shapes, specs, statistics};
use crate::protocol::wire::Frame;

/// Keep it until the server has answered the call that is passed on.
#[derive(Debug)]
pub struct Answer<'a> {
    pub ending: Ending,
    /// Empty if the call is only passed on.
    pub notes: Vec<Note>,
    _claim: Option<Claim<'a>>,
}

/// Answers the calls of all clients of one listener. What it does depends on no earlier call.
#[derive(Debug)]
pub struct Mender {
    policy: Policy,
    claims: Claims,
}

#[derive(Clone, Copy)]
enum Treatment {
    Removed,
    Filter,
    Spec,
    SpecAndFilter,
    ExchangePartitions,
    Statistics,
    CreateTable,
    AlterTable,
    Drop,
    DropDatabase,
    GetDatabase,
    CreateDatabase,
    AlterDatabase,
    OpenTransactions,
    Commit,
    Event,
}

fn treatment(method: &str) -> Option<Treatment> {
    Some(match method {
        "get_table" | "get_table_objects_by_name" => Treatment::Removed,
        "get_partitions_by_filter"
        | "get_partitions_by_filter_req"
        | "get_num_partitions_by_filter"
        | "get_part_specs_by_filter"
        | "get_partition_values" => Treatment::Filter,
        "get_partitions_ps"
        | "get_partitions_ps_with_auth"
        | "get_partitions_ps_with_auth_req"
        | "get_partition_names_ps"
        | "get_partition_names_ps_req" => Treatment::Spec,
        "get_partitions_with_specs" => Treatment::SpecAndFilter,
        "exchange_partition" | "exchange_partitions" => Treatment::ExchangePartitions,
        "get_table_statistics_req"
        | "get_partitions_statistics_req"
        | "get_aggr_stats_for"
        | "get_table_column_statistics"
        | "get_partition_column_statistics" => Treatment::Statistics,
        "get_database" => Treatment::GetDatabase,
        "create_database" | "create_database_req" => Treatment::CreateDatabase,
        "alter_database" | "alter_database_req" => Treatment::AlterDatabase,
        "drop_database" | "drop_database_req" => Treatment::DropDatabase,
        "get_open_txns" => Treatment::OpenTransactions,
        "commit_txn" => Treatment::Commit,
        "fire_listener_event" => Treatment::Event,
        _ if method.starts_with("create_table") => Treatment::CreateTable,
        _ if method.starts_with("alter_table") => Treatment::AlterTable,
        _ if method.starts_with("drop_table") || method.starts_with("drop_partition") => Treatment::Drop,
        _ => return None,
    })
}

fn adds_partitions(method: &str) -> bool {
    ["add_partition", "append_partition", "rename_partition"].iter().any(|start| method.starts_with(start))
}

impl Mender {
    pub fn new(policy: Policy) -> Self {
        Self { policy, claims: Claims::default() }
    }

    /// Whether this method is answered although the server may lack it.
    pub fn restores(&self, method: &str) -> bool {
        matches!(treatment(method), Some(Treatment::Removed)) && self.policy.has(Mend::GetTableRemoved)
    }

    /// Not for a oneway call.
    pub async fn answer(&self, target: &mut impl Target, call: &Frame) -> Result<Answer<'_>, Lost> {
        let method = &call.header().name;
        if let Some(treatment) = treatment(method)
            && let Some(request) = Request::read(call)
        {
            // Boxed, or every call that is only passed on would move the state of all treatments.
            return Box::pin(self.mend(target, treatment, request)).await;
        }
        let mut answer = Answer { ending: Ending::PassOn(None), notes: Vec::new(), _claim: None };
        if adds_partitions(method) {
            answer._claim = Some(self.claims.claim(Intent::to_change(Subject::Partitions)).await);
        }
        Ok(answer)
    }

    async fn mend(
        &self,
        target: &mut impl Target,
        treatment: Treatment,
        request: Request<'_>,
    ) -> Result<Answer<'_>, Lost> {
        let intent = match treatment {
            Treatment::CreateTable => creates::intent(&request),
            Treatment::AlterTable => alters::intent(&request),
            Treatment::Drop | Treatment::DropDatabase => drops::intent(&request),
            Treatment::CreateDatabase | Treatment::AlterDatabase => databases::intent(&request),
            Treatment::ExchangePartitions => {
                Some(Intent { checks: vec![Subject::Partitions], changes: vec![Subject::Partitions] })
            }
            _ => None,
        };
        let claim = match intent {
            Some(intent) => Some(self.claims.claim(intent).await),
            None => None,
        };
        let exchange = &mut Exchange::new(&self.policy, target, request);
        let ended = match treatment {
            Treatment::Removed => removed::answer(exchange).await,
            Treatment::Filter => filters::answer(exchange),
            Treatment::Spec => specs::answer(exchange).await,
            Treatment::SpecAndFilter => specs::answer_projection(exchange).await,
            Treatment::ExchangePartitions => specs::exchange_partitions(exchange).await,
            Treatment::Statistics => statistics::answer(exchange).await,
            Treatment::CreateTable => creates::answer(exchange).await,
            Treatment::AlterTable => alters::answer(exchange).await,
            Treatment::Drop => drops::table_or_partition(exchange).await,
            Treatment::DropDatabase => drops::database(exchange).await,
            Treatment::GetDatabase => databases::get(exchange).await,
            Treatment::CreateDatabase => databases::create(exchange).await,
            Treatment::AlterDatabase => databases::alter(exchange).await,
            Treatment::OpenTransactions => shapes::open_transactions(exchange).await,
            Treatment::Commit => shapes::commit(exchange),
            Treatment::Event => shapes::insert_event(exchange),
        };
        let ending = match ended {
            Ok(ending) => ending,
            Err(Stop::Failed(reply)) => reply.into(),
            Err(Stop::Lost) => return Err(Lost),
        };
        Ok(Answer { ending, notes: std::mem::take(&mut exchange.notes), _claim: claim })
    }
}
