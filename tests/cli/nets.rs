//! `tilefold nets`.
