//! Tests of the command line, run as users run it.

mod cases;
mod compiled;
mod diff;
mod files;
mod limits;
mod long;
mod manual;
mod report;
mod rewriting;
mod run;
mod tree;
