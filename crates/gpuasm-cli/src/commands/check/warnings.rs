//! `--allow` and `--deny`.

use clap::builder::PossibleValuesParser;
use gpuasm::{Level, Levels};

const ALL: &str = "all";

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
    PossibleValuesParser::new(Levels::warnings().map(|code| code.name).chain([ALL]))
}

impl Warnings {
    pub fn levels(&self) -> Levels {
        let mut levels = Levels::default();
        for code in Levels::warnings() {
            if let Some(level) = self.level_of(code.name).or_else(|| self.level_of(ALL)) {
                levels.set(code, level);
            }
        }
        levels
    }

    fn level_of(&self, name: &str) -> Option<Level> {
        let lists = [(&self.deny, Level::Deny), (&self.allow, Level::Allow)];
        lists
            .into_iter()
            .find(|(names, _)| names.iter().any(|it| it == name))
            .map(|(_, level)| level)
    }
}
