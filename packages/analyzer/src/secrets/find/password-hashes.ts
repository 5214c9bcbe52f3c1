// Matches the formats in which applications, databases and directories store password hashes. A hash is a secret
// because it can be cracked.

const FORMS = [
  // This is the modular crypt format, used by bcrypt, Argon2, scrypt, yescrypt, SHA-crypt, phpass, Drupal and Apache.
  String.raw`(?:(?:argon2|bcrypt|bcrypt_sha256)[$:]?|\$wp|\{\w{3,14}\})?\$(?:2[abxy]?\$\d\d|argon2(?:id|i|d)|scrypt|pbkdf2(?:[-_]sha\d+)?|bcrypt-sha256|apr1|sha1|g?y|[1567PHS])\$(?:(?:[a-z]+=\d+,?)+\$)*[\w./+$=]{20,}`,
  // Django and Werkzeug use this format.
  String.raw`(?:pbkdf2[_:]sha\d+|scrypt|sha1|md5)(?::\d+)*\$[\w./+$=]{30,}`,
  // MediaWiki uses this format.
  String.raw`pbkdf2:sha\d+:\d+:\d+:[\w/+=]{8,}:[\w/+=]{20,}`,
  // LDAP and Spring Security use this format.
  String.raw`\{(?:S?SHA\d*|S?MD5|PBKDF2[\w-]*|pbkdf2|sha256|PKCS5S2)\}[\w./+$=]{20,}`,
  // Postgres uses these two formats.
  String.raw`SCRAM-SHA-\d+\$\d+:[\w/+$=:]{30,}`,
  String.raw`md5[\da-f]{32}\b`,
  // MySQL uses this format.
  String.raw`\*[\dA-F]{40}\b`,
  // ASP.NET Identity uses this format.
  String.raw`(?<![\w/+])AQAAAA[EI]A[\w/+]{4}AAAAE[\w/+]{65}==`,
];

export const PASSWORD_HASH: RegExp = new RegExp(FORMS.join('|'), 'y');

/** The regex source for the start of any of these hashes. It is written to fail quickly. */
export const PASSWORD_HASH_START: string = String.raw`\$(?:2[abxy]?|argon2\w*|scrypt|pbkdf2[\w-]*|bcrypt-sha256|apr1|sha1|wp|g?y|[1567PHS])\$|(?:argon2|bcrypt|bcrypt_sha256)[$:]|pbkdf2[_:]sha|scrypt[$:]|sha1\$|md5[$\da-f]|\{(?:S?SHA|S?MD5|PBKDF2|PKCS5|pbkdf2|sha256|bcrypt|argon2|CRYPT)|SCRAM-SHA|\*[\dA-F]{8}|AQAAAA[EI]AA`;
