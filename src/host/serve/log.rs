//! The log: one JSON object a line, on standard error. A reader that falls behind loses lines,
//! and holds up nobody.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;
use tracing_subscriber::prelude::*;

const MOST_WAITING: usize = 256;
const LAST_LINES_TIME: Duration = Duration::from_secs(1);

enum Job {
    Line(Vec<u8>),
    Flush(mpsc::Sender<()>),
}

#[derive(Clone)]
pub struct LogWriter {
    jobs: SyncSender<Job>,
    dropped: Arc<AtomicU64>,
}

impl LogWriter {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::sync_channel(MOST_WAITING);
        let log = Self { jobs, dropped: Arc::default() };
        let writer = log.clone();
        let dropped = log.dropped.clone();
        std::thread::spawn(move || {
            for job in queue {
                match job {
                    Job::Line(line) => _ = io::stderr().write_all(&line),
                    Job::Flush(done) => _ = done.send(()),
                }
                if let lines @ 1.. = dropped.swap(0, Ordering::Relaxed) {
                    let note = serde_json::json!({"level": "WARN", "message": "log lines dropped", "lines": lines});
                    let _ = io::stderr().write_all(format!("{note}\n").as_bytes());
                }
            }
        });
        // The libraries' logs quote what clients send.
        let own = tracing_subscriber::filter::Targets::new()
            .with_target("halfblock", tracing::Level::INFO);
        let json = tracing_subscriber::fmt::layer()
            .json()
            .flatten_event(true)
            .with_span_list(false)
            .with_target(false)
            .with_writer(move || writer.clone());
        tracing_subscriber::registry().with(json).with(own).init();
        // The usual report would wait for standard error, on a thread that serves players.
        std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));
        log
    }

    /// Gives the last lines a moment to be written.
    pub fn finish(self) {
        let (done, written) = mpsc::channel();
        std::thread::spawn(move || self.jobs.send(Job::Flush(done)));
        let _ = written.recv_timeout(LAST_LINES_TIME);
    }
}

impl Write for LogWriter {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.jobs.try_send(Job::Line(line.into())).is_err() {
            self.dropped.fetch_add(1, Ordering::Relaxed);
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
