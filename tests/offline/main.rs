//! Every test that needs neither Java nor Docker, in one binary because linking is slow.

mod binary;
mod coverage;
mod formats;
mod gate;
mod idl;
mod idl_diff;
mod inventory;
mod manual;
mod mend;
mod net;
mod reference;
mod released;
mod replay;
mod scan;
mod source;
mod verdict;
