use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let of_account =
            |name| table(name).col(uuid("account_id")).foreign_key(&mut owned_by("account_id", "account", "id")).take();
        let tables = [
            table("account")
                .col(pk_uuid("id"))
                .col(text("email").unique_key())
                .col(text("name"))
                .col(text("language"))
                .col(text("password_hash"))
                .col(boolean("confirmed"))
                .col(blob_null("totp_secret"))
                .col(big_integer_null("totp_last_step"))
                .col(instant("created_at"))
                .take(),
            of_account("session")
                .col(pk_uuid("id"))
                .col(blob("token_hash").unique_key())
                .col(boolean("awaits_second_factor"))
                .col(text("device"))
                .col(instant("created_at"))
                .col(instant("last_used_at"))
                .col(instant("expires_at"))
                .take(),
            of_account("api_token")
                .col(pk_uuid("id"))
                .col(blob("token_hash").unique_key())
                .col(text("name"))
                .col(instant("created_at"))
                .col(instant("expires_at"))
                .take(),
            of_account("mail_token")
                .col(blob("token_hash").primary_key())
                .col(text("purpose"))
                .col(text_null("new_email"))
                .col(instant("expires_at"))
                .take(),
            of_account("backup_code").col(blob("code_hash").primary_key()).take(),
            of_account("trusted_device").col(blob("token_hash").primary_key()).col(instant("expires_at")).take(),
            of_account("passkey")
                .col(pk_uuid("id"))
                .col(blob("credential_id").unique_key())
                .col(text("name"))
                .col(text("credential"))
                .col(instant("created_at"))
                .take(),
            table("challenge")
                .col(pk_uuid("id"))
                .col(uuid_null("account_id"))
                .col(text("state"))
                .col(instant("expires_at"))
                .foreign_key(&mut owned_by("account_id", "account", "id"))
                .take(),
            of_account("member")
                .col(uuid("kita_id"))
                .col(text("role"))
                .primary_key(Index::create().col("kita_id").col("account_id"))
                .foreign_key(&mut owned_by("kita_id", "kita", "id"))
                .take(),
            table("invitation")
                .col(blob("id_hash").primary_key())
                .col(uuid("kita_id"))
                .col(text("email"))
                .col(instant("expires_at"))
                .foreign_key(&mut owned_by("kita_id", "kita", "id"))
                .take(),
        ];
        let by_account =
            ["session", "api_token", "mail_token", "backup_code", "trusted_device", "passkey", "challenge", "member"];
        let indexes = by_account.map(|name| index(name, &["account_id"])).into_iter().chain([
            index("member", &["kita_id"]).unique().and_where(Expr::cust("role = 'owner'")).take(),
            index("invitation", &["kita_id", "email"]).unique().take(),
        ]);
        create(manager, tables, indexes).await
    }
}
