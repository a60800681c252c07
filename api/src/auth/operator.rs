//! Whoever runs the server.

/// Proof that the caller is the operator, who may act on any Kita and account.
pub struct Operator(());

impl Operator {
    /// Whoever can run a command on the server has its database anyway. Nothing that answers a request may use this.
    pub const ON_THE_SERVER: &Self = &Self(());
}
