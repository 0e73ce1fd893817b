//! `tilefold completions`.

use clap::{Args, Command, ValueEnum};
use clap_complete::Shell;

use crate::commands::man_page;
use crate::output::console::{Console, Stop};

/// Print a shell's completion script, or the man page
#[derive(Args)]
#[command(after_help = "\
Where to save it:
  bash  ~/.local/share/bash-completion/completions/tilefold
  fish  ~/.config/fish/completions/tilefold.fish
  zsh   _tilefold, in a folder of $fpath
  man   ~/.local/share/man/man1/tilefold.1

Examples:
  tilefold completions bash > tilefold.bash
  tilefold completions man > tilefold.1")]
pub struct Completions {
    /// The shell, or man for the man page
    shell: Target,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    Bash,
    Elvish,
    Fish,
    Powershell,
    Zsh,
    Man,
}

impl Completions {
    pub fn run(self, mut definition: Command, console: &mut Console) -> Result<(), Stop> {
        let shell = match self.shell {
            Target::Bash => Shell::Bash,
            Target::Elvish => Shell::Elvish,
            Target::Fish => Shell::Fish,
            Target::Powershell => Shell::PowerShell,
            Target::Zsh => Shell::Zsh,
            Target::Man => return console.print(man_page::of(definition)),
        };
        let name = definition.get_name().to_owned();
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut definition, name, &mut script);
        console.print(script)
    }
}
