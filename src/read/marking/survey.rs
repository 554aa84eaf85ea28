//! A first look at a whole file: is it a program's output at all, and does it claim that there is no solution?

use super::{
    Judgement,
    claims::{Stance, stance},
    lines::opening,
};
use crate::{
    say::{excerpt, msg},
    search::Fuel,
};

#[derive(Default)]
pub struct Survey<'a> {
    /// The first few lines that plainly say that there is no solution, with their numbers.
    pub denials: Vec<(usize, &'a str)>,
    /// Whether the program also says that it gave up, or that it found one.
    pub is_hedged: bool,
}

/// The error is the mark of a file that is source code, or that ends in a crash.
pub async fn survey<'a, M>(text: &'a str, fuel: &Fuel) -> Result<Survey<'a>, Judgement<M>> {
    let mut survey = Survey::default();
    let mut bare = None;
    let mut content_lines = 0;
    for (number, whole) in (1..).zip(text.lines()) {
        let line = opening(whole.trim_ascii());
        fuel.burn(10 + 2 * line.len() + whole.len() / 50).await;
        if is_crash(line) {
            let reason = msg!("verdict-crash", line = number.to_string(), text = excerpt(line));
            return Err(Judgement::nothing().refused(number, reason));
        }
        if is_source(line) {
            let reason = msg!("verdict-source-code", line = number.to_string());
            return Err(Judgement::nothing().refused(number, reason));
        }
        match stance(line) {
            Stance::Denies if survey.denials.len() < 100 => survey.denials.push((number, line)),
            Stance::Hedges => survey.is_hedged = true,
            Stance::Bare => {
                bare = Some((number, line));
                content_lines += 1;
            }
            Stance::Other if content_lines < 2 && is_content(line) => content_lines += 1,
            _ => {}
        }
    }
    if let Some(bare) = bare
        && content_lines == 1
    {
        survey.denials.push(bare);
    }
    Ok(survey)
}

fn is_content(line: &str) -> bool {
    !super::is_rule(line) && !super::is_chatter(line)
}

fn is_crash(line: &str) -> bool {
    const STARTS: [&str; 8] = [
        "Traceback (",
        "Exception in thread",
        "Unhandled exception",
        "Unhandled Exception",
        "terminate called",
        "KeyboardInterrupt",
        "panic:",
        "段错误",
    ];
    const PARTS: [&str; 5] = [
        "egmentation fault",
        "core dumped",
        "panicked at",
        ": error:",
        "Stack overflow",
    ];
    let name = line.split([':', ' ']).next().unwrap_or(line);
    let names_error = ["Error", "Exception"]
        .iter()
        .any(|end| name.len() > end.len() && name.ends_with(end));
    let exit_code = line.strip_prefix("Process finished with exit code ");
    names_error
        || line == "Killed"
        || exit_code.is_some_and(|code| code != "0")
        || STARTS.iter().any(|start| line.starts_with(start))
        || line.len() > 10 && PARTS.iter().any(|part| line.contains(part))
}

fn is_source(line: &str) -> bool {
    const STARTS: [&str; 6] = [
        "#include",
        "#!/",
        "using namespace ",
        "public class ",
        "public static ",
        "int main(",
    ];
    const PRINTS: [&str; 9] = [
        "print(",
        "printf(",
        "println(",
        "println!(",
        "Println(",
        "puts(",
        "console.log(",
        "WriteLine(",
        "cout <<",
    ];
    // What was typed at an interpreter's prompt comes with its output.
    if line.len() < 6 || line.starts_with(">>>") {
        return false;
    }
    let is_definition = (line.starts_with("def ") || line.starts_with("function ")) && line.contains('(');
    let is_import = line.starts_with("import ") && line.split(' ').count() <= 4;
    let is_statement = ["return ", "print ", "puts ", "echo ", "cout<<"]
        .iter()
        .any(|start| line.starts_with(start))
        && line.contains(['"', ';']);
    is_definition
        || is_import
        || is_statement
        || STARTS.iter().any(|start| line.starts_with(start))
        || line.contains(['(', '<']) && PRINTS.iter().any(|call| line.contains(call))
}
