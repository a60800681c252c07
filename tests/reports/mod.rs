mod budgets;
mod cases;
mod operator;
mod processes;
mod reporting;
mod team_mail;
