//! A program and all that it starts, on Windows: a job, which ends when it is closed or we are.
//! Use is known only once the leader has ended.

use std::io;
use std::marker::PhantomData;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use wait4::Wait4;
use win32job::{ExtendedLimitInfo, Job};

use super::{Limits, Usage};

pub struct Supervisor;

impl Supervisor {
    pub fn new() -> Self {
        Self
    }

    pub fn start(
        &self,
        command: &mut Command,
        _: Limits,
        spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
    ) -> io::Result<ProcessGroup<'_>> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let start = Instant::now();
        let leader = spawn(command)?;
        // It fails if the leader has already ended.
        let _ = job.assign_process(leader.as_raw_handle() as isize);
        Ok(ProcessGroup { job, leader, start, supervisor: PhantomData })
    }
}

pub fn is_out_of_time(_: ExitStatus) -> bool {
    false
}

pub struct ProcessGroup<'a> {
    job: Job,
    leader: Child,
    start: Instant,
    supervisor: PhantomData<&'a Supervisor>,
}

impl ProcessGroup<'_> {
    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    pub fn is_done(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }

    pub fn sample(&mut self, elapsed: Duration) -> Usage {
        Usage { on_the_clock: elapsed, ..Usage::default() }
    }

    /// Ends them all, and tells how the leader ended.
    pub fn end(mut self) -> io::Result<(ExitStatus, Usage)> {
        let _ = self.leader.kill();
        drop(self.job);
        let ended = self.leader.wait4()?;
        let usage = Usage::from(ended.rusage);
        // Wine reports our own time as the child's, and that grows with every test.
        let most = self.start.elapsed() * std::thread::available_parallelism()?.get() as u32;
        Ok((ended.status, Usage { time: usage.time.min(most), ..usage }))
    }
}
