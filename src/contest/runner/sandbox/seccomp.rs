//! The system calls that a confined process may make. Whatever is not listed is refused, so that no
//! socket, permission, owner, time stamp or other process can be reached by a call that we forgot.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::contest::runner::sandbox::Purpose;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files, as far as Landlock allows.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_fcntl, SYS_flock, SYS_fsync,
    SYS_fdatasync, SYS_ftruncate, SYS_fallocate, SYS_copy_file_range, SYS_splice, SYS_fstat,
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_umask,
    // Pipes, and the pairs of sockets that stand for them.
    SYS_pipe2, SYS_recvfrom, SYS_recvmsg, SYS_sendto, SYS_sendmsg, SYS_shutdown, SYS_getsockname,
    SYS_getsockopt, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Its own threads, children and signals.
    SYS_clone, SYS_clone3, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_prctl, SYS_setpgid, SYS_sched_yield,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    // Time, and questions about itself and the machine.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_getitimer, SYS_setitimer, SYS_times, SYS_getrusage, SYS_getrandom, SYS_uname, SYS_sysinfo,
    SYS_getcpu, SYS_sched_getaffinity, SYS_getpriority, SYS_getpid, SYS_getppid, SYS_gettid,
    SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid,
    SYS_getgroups, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max, SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
];

/// Older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_creat, SYS_dup2, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_link, SYS_symlink, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp,
    SYS_getrlimit, SYS_setrlimit,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

const SIGNALLING: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];
const CHANGING_MODES: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];

/// Binds this thread, and all that it starts.
pub fn restrict_calls(purpose: Purpose, may_signal: bool) -> Result<(), seccompiler::Error> {
    let signalling = if may_signal { SIGNALLING } else { &[] };
    let changing_modes = if purpose == Purpose::Compiling { CHANGING_MODES } else { &[] };
    let free = [ALLOWED, OLDER, signalling, changing_modes].concat();
    let mut rules: BTreeMap<_, _> = free.into_iter().map(|call| (call, Vec::new())).collect();

    // Before Linux 6.2, Landlock lets a file that is opened only for reading be emptied.
    let opening = |flags| {
        [(O_TRUNC, 0), (O_WRONLY, O_WRONLY), (O_RDWR, O_RDWR)]
            .map(|(mask, bits)| rule(flags, mask, bits))
            .into()
    };
    rules.insert(SYS_openat, opening(2));
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, opening(1));
    // A socket for datagrams could send to any address.
    rules.insert(
        SYS_socketpair,
        [SOCK_STREAM, SOCK_SEQPACKET].map(|kind| rule(1, 0xf, kind)).into(),
    );
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    rules.insert(SYS_ioctl, requests.map(|request| rule(1, !0, request as c_int)).into());
    // The process 0 is the caller itself.
    for call in [SYS_prlimit64, SYS_sched_setaffinity] {
        rules.insert(call, vec![rule(0, !0, 0)]);
    }

    // On this error, a library tries an older call that does the same.
    let refusal = SeccompAction::Errno(ENOSYS as u32);
    let filter = SeccompFilter::new(
        rules,
        refusal,
        SeccompAction::Allow,
        std::env::consts::ARCH.try_into()?,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

/// It allows a call if the argument at this place has these `bits` under the `mask`.
fn rule(place: u8, mask: c_int, bits: c_int) -> SeccompRule {
    let [mask, bits] = [mask, bits].map(|value| u64::from(value.cast_unsigned()));
    SeccompCondition::new(place, SeccompCmpArgLen::Dword, SeccompCmpOp::MaskedEq(mask), bits)
        .and_then(|condition| SeccompRule::new(vec![condition]))
        .expect("a call has six arguments")
}
