//! Sends a reply to its client, however slowly that reads.

use std::io::{self, Seek, Write};
use std::time::Duration;

use tokio::io::{AsyncWrite, AsyncWriteExt, BufReader};

use super::memory::Room;

/// How long a client may keep a large reply in memory. The rest then waits in a file.
const PATIENCE: Duration = Duration::from_millis(200);

/// `room` is that of `bytes`, and is free afterwards.
pub async fn deliver(
    mut client: &mut (dyn AsyncWrite + Send + Unpin),
    bytes: Vec<u8>,
    room: &mut Room<'_>,
) -> io::Result<()> {
    if !room.is_large() {
        return client.write_all(&bytes).await;
    }
    let mut rest = bytes.as_slice();
    let sent = match tokio::time::timeout(PATIENCE, (&mut client).write_all_buf(&mut rest)).await {
        Ok(sent) => sent,
        Err(_) => match tokio::task::block_in_place(|| in_file(rest)) {
            Ok(file) => {
                drop(bytes);
                room.free();
                let mut file = BufReader::with_capacity(64 << 10, tokio::fs::File::from_std(file));
                tokio::io::copy_buf(&mut file, client).await.map(drop)
            }
            // Without room on disk, other large replies have to wait.
            Err(_) => client.write_all(rest).await,
        },
    };
    room.free();
    sent
}

/// The file has no name, and goes when it is closed.
fn in_file(bytes: &[u8]) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}
