//! Tests of the command line, run as users run it.

mod cases;
mod compiled;
mod diff;
mod files;
mod rewriting;
mod report;
mod run;
