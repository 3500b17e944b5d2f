//! What the place that `--show` draws to can take: how many columns, and which colors.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;

use ninefold::draw::Colors;

use crate::output::is_standard_stream;

const USUAL_WIDTH: usize = 80;

pub struct Screen {
    pub width: usize,
    pub colors: Colors,
}

impl Screen {
    /// The screen of a text file, or of standard output for `-` or no path.
    pub fn of(path: Option<&Path>) -> Self {
        let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
        let is_terminal = path.is_none_or(is_standard_stream) && io::stdout().is_terminal();
        let asked = setting("COLUMNS").and_then(|columns| columns.to_str()?.parse::<u16>().ok());
        let measured =
            || terminal_size::terminal_size_of(io::stdout()).filter(|_| is_terminal).map(|size| size.0.0);
        let width = asked.filter(|&columns| columns > 0).or_else(measured).map_or(USUAL_WIDTH, usize::from);
        // The crate would take `CLICOLOR_FORCE=0` for yes, and no `TERM` for no.
        let is_forced = setting("CLICOLOR_FORCE").is_some_and(|force| force != "0");
        let is_able = is_terminal && setting("TERM").is_none_or(|term| term != "dumb");
        let is_wanted = || {
            anstyle_query::clicolor().unwrap_or(true)
                && anstyle_query::windows::enable_ansi_colors() != Some(false)
        };
        let colors = match (is_able && is_wanted()) || is_forced {
            has_colors if !has_colors || anstyle_query::no_color() => Colors::None,
            _ if anstyle_query::truecolor() => Colors::True,
            _ => Colors::Indexed,
        };
        Self { width, colors }
    }
}
