//! From a pcap or pcapng file to TCP segments.

use std::io::{self, Read};
use std::net::{IpAddr, SocketAddr};

use etherparse::{EtherType, LaxNetSlice, LaxSlicedPacket, TransportSlice};
use pcap_parser::traits::PcapNGPacketBlock;
use pcap_parser::{Block, Linktype, PcapBlockOwned, PcapError};

/// The two ends of one direction of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Direction {
    pub from: SocketAddr,
    pub to: SocketAddr,
}

/// Four times the longest packet that tcpdump writes.
const LONGEST_BLOCK: usize = 1 << 20;
const MOST_INTERFACES: usize = 1 << 16;

#[derive(Debug, thiserror::Error)]
pub enum CaptureError {
    #[error("cannot read it: {0}")]
    Unreadable(#[from] io::Error),
    #[error(
        "this is not a pcap or pcapng capture; write one with `tcpdump -w FILE`, and unpack it if it is compressed"
    )]
    NotACapture,
}

pub struct Segment<'a> {
    pub direction: Direction,
    /// The number of the payload's first byte.
    pub sequence: u32,
    pub opens: bool,
    pub answers_opening: bool,
    pub closes: bool,
    pub payload: &'a [u8],
}

#[derive(Default)]
pub struct Counts {
    pub packets: u64,
    pub not_tcp: u64,
    pub unknown_link: u64,
    pub cut_short: u64,
    /// The file ends within a packet, or is damaged from some point on.
    pub is_truncated: bool,
}

pub fn read(source: impl Read + Send, mut visit: impl FnMut(Segment<'_>)) -> Result<Counts, CaptureError> {
    let mut failure = None;
    let counts = read_blocks(Patient { source, failure: &mut failure }, &mut visit);
    failure.map_or(counts.ok_or(CaptureError::NotACapture), |cause| Err(cause.into()))
}

fn read_blocks(source: impl Read + Send, visit: &mut impl FnMut(Segment<'_>)) -> Option<Counts> {
    let mut reader = pcap_parser::create_reader(LONGEST_BLOCK, source).ok()?;
    let mut counts = Counts::default();
    let mut links = Vec::new();
    loop {
        match reader.next() {
            Ok((length, block)) => {
                if let Some((interface, bytes, full_length)) = packet_in(&block, &mut links) {
                    counts.packets += 1;
                    counts.cut_short += u64::from(bytes.len() < full_length as usize);
                    match links.get(interface as usize).and_then(|link| slice(*link, bytes)) {
                        Some(packet) => {
                            packet.as_ref().and_then(segment).map_or_else(|| counts.not_tcp += 1, &mut *visit)
                        }
                        None => counts.unknown_link += 1,
                    }
                }
                reader.consume_noshift(length);
            }
            Err(PcapError::Incomplete(_)) => {
                let before = reader.data().len();
                if reader.refill().is_err() || (reader.data().len() == before && !reader.reader_exhausted()) {
                    return Some(Counts { is_truncated: true, ..counts });
                }
            }
            Err(error) => return Some(Counts { is_truncated: error != PcapError::Eof, ..counts }),
        }
    }
}

/// The interface, bytes and original length of the packet in `block`. Other blocks may change `links`.
fn packet_in<'a>(block: &'a PcapBlockOwned<'_>, links: &mut Vec<Linktype>) -> Option<(u32, &'a [u8], u32)> {
    match block {
        PcapBlockOwned::Legacy(packet) => return Some((0, packet.data, packet.origlen)),
        PcapBlockOwned::NG(Block::EnhancedPacket(packet)) => {
            return Some((packet.if_id, packet.packet_data(), packet.origlen));
        }
        PcapBlockOwned::NG(Block::SimplePacket(packet)) => return Some((0, packet.packet_data(), packet.origlen)),
        // The upper bits tell of a frame checksum.
        PcapBlockOwned::LegacyHeader(header) => links.push(Linktype(header.network.0 & 0xffff)),
        PcapBlockOwned::NG(Block::SectionHeader(_)) => links.clear(),
        PcapBlockOwned::NG(Block::InterfaceDescription(it)) if links.len() < MOST_INTERFACES => links.push(it.linktype),
        PcapBlockOwned::NG(_) => {}
    }
    None
}

/// `None` for a link type that is not known, and `Some(None)` for a packet that is broken.
fn slice(link: Linktype, bytes: &[u8]) -> Option<Option<LaxSlicedPacket<'_>>> {
    let ip = |start| LaxSlicedPacket::from_ip(bytes.get(start..)?).ok();
    let cooked = |type_at, start| {
        let ether_type = u16::from_be_bytes(*bytes.get(type_at..)?.first_chunk()?);
        Some(LaxSlicedPacket::from_ether_type(EtherType(ether_type), bytes.get(start..)?))
    };
    Some(match link {
        Linktype::ETHERNET => LaxSlicedPacket::from_ethernet(bytes).ok(),
        Linktype::NULL | Linktype::LOOP => ip(4),
        Linktype::RAW | Linktype::IPV4 | Linktype::IPV6 => ip(0),
        Linktype::LINUX_SLL => cooked(14, 16),
        Linktype::LINUX_SLL2 => cooked(0, 20),
        _ => return None,
    })
}

fn segment<'a>(packet: &LaxSlicedPacket<'a>) -> Option<Segment<'a>> {
    let (from, to): (IpAddr, IpAddr) = match packet.net.as_ref()? {
        LaxNetSlice::Ipv4(ip) => (ip.header().source_addr().into(), ip.header().destination_addr().into()),
        LaxNetSlice::Ipv6(ip) => (ip.header().source_addr().into(), ip.header().destination_addr().into()),
        LaxNetSlice::Arp(_) => return None,
    };
    let Some(TransportSlice::Tcp(tcp)) = &packet.transport else { return None };
    Some(Segment {
        direction: Direction {
            from: SocketAddr::new(from, tcp.source_port()),
            to: SocketAddr::new(to, tcp.destination_port()),
        },
        sequence: tcp.sequence_number().wrapping_add(tcp.syn().into()),
        opens: tcp.syn(),
        answers_opening: tcp.syn() && tcp.ack(),
        closes: tcp.fin() || tcp.rst(),
        payload: if tcp.rst() { &[] } else { tcp.payload() },
    })
}

/// The parser takes a short read from a pipe for a short file, and drops the cause of a failed one.
struct Patient<'a, R> {
    source: R,
    failure: &'a mut Option<io::Error>,
}

impl<R: Read> Read for Patient<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while filled < buffer.len() && self.failure.is_none() {
            match self.source.read(&mut buffer[filled..]) {
                Ok(0) => break,
                Ok(count) => filled += count,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => *self.failure = Some(cause),
            }
        }
        Ok(filled)
    }
}
