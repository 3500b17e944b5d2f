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
        let is_forced = setting("CLICOLOR_FORCE").is_some_and(|force| force != "0");
        let has_colors = is_forced || (is_terminal && setting("TERM").is_none_or(|term| term != "dumb"));
        let colors = match setting("COLORTERM") {
            _ if !has_colors || setting("NO_COLOR").is_some() => Colors::None,
            Some(depth) if depth == "truecolor" || depth == "24bit" => Colors::True,
            _ => Colors::Indexed,
        };
        Self { width, colors }
    }
}
