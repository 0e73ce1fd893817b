//! `tilefold draw`.
