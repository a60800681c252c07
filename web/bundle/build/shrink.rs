//! Takes out of a module what no browser needs, since a first visit has to download it.

use walrus::ir::{Instr, InstrSeq, VisitorMut, dfs_pre_order_mut};
use walrus::{Module, passes};

/// An import's name ends in a hash, which doesn't compress. Returns the script with the new names.
pub fn number_imports(module: &mut Module, mut script: String) -> String {
    for (number, import) in module.imports.iter_mut().enumerate() {
        if import.name.starts_with("__wbg_") {
            let short = format!("i{number}");
            script = script.replace(&import.name, &short);
            import.name = short;
        }
    }
    script
}

/// The apps have no panic hook, so a panic ends in a trap and its message is never shown.
pub fn trap_at_once(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut DropPanicCalls, function, function.entry_block());
    }
    passes::gc::run(module);
}

struct DropPanicCalls;

impl VisitorMut for DropPanicCalls {
    /// A call that never returns is followed by `unreachable`. It goes, with what prepares its arguments.
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let never_returns = |pair: &[(Instr, _)]| pair[0].0.is_call() && pair[1].0.is_unreachable();
        if let Some(call) = block.instrs.windows(2).position(never_returns) {
            let arguments = block.instrs[..call].iter().rev().take_while(|(each, _)| only_moves_values(each)).count();
            block.instrs.drain(call - arguments..=call);
        }
    }
}

fn only_moves_values(instruction: &Instr) -> bool {
    use Instr::{Binop, Const, Load, LocalGet, LocalSet, LocalTee, Store, Unop};
    matches!(instruction, Const(_) | LocalGet(_) | LocalSet(_) | LocalTee(_) | Binop(_) | Unop(_) | Load(_) | Store(_))
}
