//! The program's commands and options, declared from the catalog.

use super::{report::Format, search, simulate::INTERVAL, sweep::MOST_SHOTS};
use crate::{
    catalog::{Catalog, Challenge, Input, Level, Presets, Role},
    fort::Guest,
};
use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;
use std::path::PathBuf;

pub fn command(catalog: &Catalog) -> Command {
    let sweep = format!(
        "Compute a grid of shots on every core\n\n\
         Any number may be FROM:TO:STEP, with both ends included, for up to {MOST_SHOTS} shots in all."
    );
    Command::new("arclab")
        .version(env!("CARGO_PKG_VERSION"))
        .about(concat!(env!("CARGO_PKG_DESCRIPTION"), ".\nWith no command, it opens the menu."))
        .after_help(
            "Examples:\n  arclab simulate cannball2 --speed 34 --angle 42 --format json\n  \
             arclab sweep cannball2 --speed 0:100:0.5 --angle 0:80:0.5\n  \
             arclab solve range --speed 35 --distance 75 --world earth",
        )
        .subcommand(
            takes_level("play", catalog)
                .subcommand_value_name("LEVEL-or-FILE")
                .about("Open a level with its panel filled in from the options, or a level file or link"),
        )
        .subcommand(Command::new("levels").about("List the levels").arg(format_option()))
        .subcommand(takes_level("simulate", catalog).about("Compute one shot, with no window"))
        .subcommand(takes_level("sweep", catalog).about("Compute a grid of shots on every core").long_about(sweep))
        .subcommand(
            takes_level("solve", catalog).about("Given --distance and one of --speed and --angle, find the other"),
        )
        .subcommand(Command::new("check").about("Prove level files by replaying their solutions").arg(files()))
        .subcommand(
            Command::new("search")
                .about("Find a solution for each level file on every core, and measure how forgiving the level is")
                .args([files(), number_option(&search::TRIES), number_option(&search::SEED)])
                .arg(Arg::new("write").long("write").action(ArgAction::SetTrue).requires("FILE").help(
                    "Rewrite each file with the best solution and star scores to suit it. Its comments are lost",
                )),
        )
        .subcommand(
            Command::new("completions")
                .about("Write a script that completes these commands in a shell")
                .arg(Arg::new("SHELL").required(true).ignore_case(true).value_parser(value_parser!(Shell))),
        )
}

fn files() -> Arg {
    Arg::new("FILE")
        .num_args(0..)
        .value_parser(value_parser!(PathBuf))
        .help("*.level.ron files [default: the campaign]")
}

/// Whether `verb` can do anything with `level`.
pub fn applies(verb: &str, level: &Level) -> bool {
    verb == "play" || level.throw.is_some() || (verb != "solve" && level.flight.is_some())
}

fn takes_level(verb: &'static str, catalog: &Catalog) -> Command {
    let levels = catalog.0.iter().filter(|level| applies(verb, level));
    let commands: Vec<_> = levels.map(|level| level_command(verb, level)).collect();
    let options = commands.iter().flat_map(|level| {
        let describe = |option: &Arg| {
            let help = option.get_help().map(ToString::to_string).unwrap_or_default();
            format!("  {:<10} --{:<17} {help}\n", level.get_name(), option.get_id().as_str())
        };
        level.get_arguments().map(describe)
    });
    Command::new(verb)
        .after_help(format!("Options of each level:\n{}", options.collect::<String>()))
        .args((verb != "play").then(|| format_option().global(true)))
        .subcommands(commands)
        .subcommand_required(true)
        .subcommand_value_name("LEVEL")
        .subcommand_help_heading("Levels")
        .disable_help_subcommand(true)
        // So that an id in another letter case, or a misspelt one, reaches the catalog.
        .allow_external_subcommands(true)
}

pub fn level_command(verb: &str, level: &Level) -> Command {
    let round = number_option(&Challenge::ROUND).help(format!("A challenge: {}", Challenge::ROUND.limits()));
    let inputs = level.inputs.iter().filter(|input| verb == "play" || input.role != Role::Setting);
    Command::new(level.id)
        .about(level.summary)
        .args(inputs.filter(|input| **input != Guest::SWITCH).map(number_option))
        .args(level.presets.iter().map(preset_option))
        .args(level.flight.and_then(|flight| flight.target_shifts).map(|_| round))
        .args(level.throw.filter(|_| matches!(verb, "simulate" | "sweep")).map(|_| number_option(&INTERVAL)))
}

fn number_option(input: &Input) -> Arg {
    let default = if input.role == Role::Optional { "none".to_owned() } else { input.default.to_string() };
    Arg::new(input.name).long(input.name).value_name("NUMBER").allow_hyphen_values(true).help(format!(
        "{}: {} [default: {default}]",
        input.label,
        input.limits()
    ))
}

fn preset_option(presets: &Presets) -> Arg {
    Arg::new(presets.name)
        .long(presets.name)
        .value_name("NAME")
        .help(format!("A preset, which other options override: {}", presets.ids()))
}

pub fn format_option() -> Arg {
    Arg::new("format")
        .long("format")
        .value_name("FORMAT")
        .value_parser(value_parser!(Format))
        .ignore_case(true)
        .help("How to write the answer [default: text]")
}
