//! The measurements that need a fast client or the library's inside. `ci/bench` runs them beside
//! their peers. Each prints one JSON object.

mod calls;
mod catalog;
mod large_reply;
mod loading;
mod mended_read;

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    measurement: Option<Measurement>,
    /// Added by `cargo bench`.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(clap::Subcommand)]
enum Measurement {
    /// Calls get_table_req on a table that it creates, and gives the rate and the median latency
    Calls { address: SocketAddr, connections: usize, seconds: f64 },
    /// Logs in by Kerberos at both, calls get_table_req at each in turn, and gives each median latency
    KerberosCalls { direct: SocketAddr, relayed: SocketAddr, service: String, seconds: f64 },
    /// Answers each read with the reference's reply to get_table_req, without looking at it
    Echo,
    /// Reads all partitions of a table that it creates, by a spec and by a filter, and gives the seconds of each
    MendedRead { address: SocketAddr, partitions: usize },
    /// Creates tables, of which every tenth has this many partitions
    Fill {
        address: SocketAddr,
        tables: usize,
        partitions: usize,
        /// How many shapes the tables have, if a multiple of ten
        #[arg(long, default_value_t = 1)]
        shapes: usize,
    },
    /// Reads the whole catalog with one call for each object, and gives the seconds
    OneByOne { address: SocketAddr },
    /// Loads the scenarios and goldens of a folder, and does nothing else
    Load { folder: PathBuf },
    /// Writes a reply to get_partitions
    WriteReply { partitions: usize, file: PathBuf },
    /// Reads that reply and judges it
    JudgeReply {
        partitions: usize,
        file: PathBuf,
        /// The size of the pieces in which it arrives
        #[arg(long, default_value_t = 65536)]
        piece: usize,
        /// Every partition differs from the golden's
        #[arg(long)]
        differing: bool,
    },
}

fn main() {
    let figures = match Cli::parse().measurement {
        Some(Measurement::Calls { address, connections, seconds }) => calls::measure(address, connections, seconds),
        Some(Measurement::KerberosCalls { direct, relayed, service, seconds }) => {
            calls::in_turn([direct, relayed], service, seconds)
        }
        Some(Measurement::Echo) => calls::echo(),
        Some(Measurement::MendedRead { address, partitions }) => mended_read::measure(address, partitions),
        Some(Measurement::Fill { address, tables, partitions, shapes }) => {
            catalog::fill(address, tables, partitions, shapes)
        }
        Some(Measurement::OneByOne { address }) => catalog::read_one_by_one(address),
        Some(Measurement::Load { folder }) => loading::load(&folder),
        Some(Measurement::WriteReply { partitions, file }) => large_reply::write(partitions, &file),
        Some(Measurement::JudgeReply { partitions, file, piece, differing }) => {
            large_reply::judge(partitions, &file, piece, differing)
        }
        None => return eprintln!("Run ci/bench, which sets these measurements beside their peers."),
    };
    println!("{figures}");
}
