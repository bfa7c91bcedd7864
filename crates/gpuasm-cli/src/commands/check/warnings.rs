//! `--allow` and `--deny`.

use clap::builder::PossibleValuesParser;
use gpuasm::Levels;

#[derive(clap::Args)]
pub struct Warnings {
    /// Leave out these warnings
    #[arg(short = 'A', long, value_name = "CODE", value_delimiter = ',', value_parser = codes())]
    allow: Vec<String>,
    /// Count these warnings as errors. A code by name overrides `all`
    #[arg(short = 'D', long, value_name = "CODE", value_delimiter = ',', value_parser = codes(), hide_possible_values = true)]
    deny: Vec<String>,
}

fn codes() -> PossibleValuesParser {
    PossibleValuesParser::new(Levels::warnings().map(|code| code.name).chain(["all"]))
}

impl Warnings {
    pub fn levels(&self) -> Levels {
        Levels::from_names(&self.allow, &self.deny).expect("clap has checked the names")
    }
}
