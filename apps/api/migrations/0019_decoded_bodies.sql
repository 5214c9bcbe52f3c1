ALTER TABLE "bodies" ADD COLUMN "decoded" text;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "decoded" text;