<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>landfall::ActivityPage</name>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Search these acts</source>
        <translation>Buscar en estos actos</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Show older acts</source>
        <translation>Mostrar actos anteriores</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>No hay coincidencias</translation>
    </message>
    <message>
        <source>A search takes any part of a name, a run or a note.</source>
        <translation>La búsqueda admite cualquier parte de un nombre, una remesa o una nota.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
</context>
<context>
    <name>landfall::ApiPage</name>
    <message>
        <source>Start serving…</source>
        <translation>Iniciar el servicio…</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Detener el servicio</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Serve the API?</source>
        <translation>¿Servir la API?</translation>
    </message>
    <message>
        <source>Start serving</source>
        <translation>Iniciar el servicio</translation>
    </message>
    <message>
        <source>Programs on this machine that have a token can then pay from these wallets, with nobody asked. Payments that the API accepted earlier go out, and so do recurring ones that are due.</source>
        <translation>Los programas de este equipo que tengan un token podrán pagar desde estas carteras, sin preguntar a nadie. Saldrán los pagos que la API aceptó antes, y también los periódicos que hayan vencido.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Clúster</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Cualquiera libre</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Apagada</translation>
    </message>
    <message>
        <source>Let other programs on this machine pay over HTTP. A request that is sent twice pays once.</source>
        <translation>Permita que otros programas de este equipo paguen por HTTP. Una petición enviada dos veces paga una sola.</translation>
    </message>
    <message>
        <source>Serving needs an endpoint. Add one in the Ledger menu.</source>
        <translation>El servicio necesita un nodo. Añada uno en el menú Libro.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>En servicio</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Deteniendo</translation>
    </message>
    <message>
        <source>Nothing new is admitted. What is in flight is settling.</source>
        <translation>No se admite nada nuevo. Lo que está en curso se está resolviendo.</translation>
    </message>
    <message>
        <source>Admit nothing more, and settle what is in flight. A file that is being paid goes on.</source>
        <translation>No admitir nada más y resolver lo que está en curso. Un archivo que se esté pagando continúa.</translation>
    </message>
    <message>
        <source>No key is unlocked, so it can only be read. Unlock one on the Wallets page first.</source>
        <translation>No hay ninguna clave desbloqueada, así que solo se podrá leer. Desbloquee una antes en la página Carteras.</translation>
    </message>
    <message>
        <source>Listening on %1. Its payments appear under Payments.</source>
        <translation>Escuchando en %1. Sus pagos aparecen en Pagos.</translation>
    </message>
    <message>
        <source>So does the rest of any file that was cut short, unless its run is paused.</source>
        <translation>También sale el resto de cualquier archivo interrumpido, salvo que su remesa esté en pausa.</translation>
    </message>
</context>
<context>
    <name>landfall::Appearance</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Your name is recorded with each of your acts. A new language applies from the next start.</source>
        <translation>Su nombre se registra con cada una de sus acciones. El nuevo idioma se aplica en el próximo inicio.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Every transaction is saved before it is sent, and a payment is signed again only once its earlier transaction is proven dead. Where there is no proof, Landfall stops and asks a person.</source>
        <translation>Cada transacción se guarda antes de enviarse, y un pago solo se vuelve a firmar cuando está probado que su transacción anterior ya no puede ejecutarse. Si no hay prueba, Landfall se detiene y pregunta a una persona.</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Transacción</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>One sending of those bytes to an endpoint. Sending them again is always safe.</source>
        <translation>Un envío de esos bytes a un nodo. Volver a enviarlos es siempre seguro.</translation>
    </message>
    <message>
        <source>Built with Qt %1. The Spanish translation is machine-made.</source>
        <translation>Hecho con Qt %1. La traducción al español es automática.</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>One amount for one recipient, which is to be paid once.</source>
        <translation>Un importe para un destinatario, que debe pagarse una sola vez.</translation>
    </message>
    <message>
        <source>Signed bytes that carry payments. Its signature links everything.</source>
        <translation>Bytes firmados que llevan pagos. Su firma lo enlaza todo.</translation>
    </message>
</context>
<context>
    <name>landfall::ApprovalDialogs</name>
    <message>
        <source>Approve %1?</source>
        <translation>¿Aprobar %1?</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>In my keystore</source>
        <translation>En mi almacén de claves</translation>
    </message>
    <message>
        <source>In a key file</source>
        <translation>En un archivo de clave</translation>
    </message>
    <message>
        <source>With a signer</source>
        <translation>En un firmante</translation>
    </message>
    <message>
        <source>Your key is</source>
        <translation>Su clave está</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Its name, its file, or the signer&apos;s name</source>
        <translation>Su nombre, su archivo o el nombre del firmante</translation>
    </message>
    <message>
        <source>Passphrase or PIN</source>
        <translation>Frase de contraseña o PIN</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>Send %1 back to whoever asked. It holds no secret.</source>
        <translation>Devuelva %1 a quien lo pidió. No contiene ningún secreto.</translation>
    </message>
    <message>
        <source>Open a request for approval</source>
        <translation>Abrir una solicitud de aprobación</translation>
    </message>
    <message>
        <source>Requests (*.json)</source>
        <translation>Solicitudes (*.json)</translation>
    </message>
    <message>
        <source>That cannot be approved</source>
        <translation>Eso no se puede aprobar</translation>
    </message>
</context>
<context>
    <name>landfall::ApprovalsPage</name>
    <message>
        <source>Request</source>
        <translation>Solicitud</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Requests for approval</source>
        <translation>Solicitudes de aprobación</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Aprobar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Import an approval…</source>
        <translation>Importar una aprobación…</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Rechazar…</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprobaciones</translation>
    </message>
    <message>
        <source>a change of the controls</source>
        <translation>un cambio de los controles</translation>
    </message>
    <message>
        <source>Policies and approvers</source>
        <translation>Políticas y aprobadores</translation>
    </message>
    <message>
        <source>Stop all signing</source>
        <translation>Detener todas las firmas</translation>
    </message>
    <message>
        <source>Let signing go on…</source>
        <translation>Permitir firmar de nuevo…</translation>
    </message>
    <message>
        <source>Request %1: %2.</source>
        <translation>Solicitud %1: %2.</translation>
    </message>
    <message>
        <source>Export the request</source>
        <translation>Exportar la solicitud</translation>
    </message>
    <message>
        <source>Requests (*.json)</source>
        <translation>Solicitudes (*.json)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Import an approval</source>
        <translation>Importar una aprobación</translation>
    </message>
    <message>
        <source>Approvals (*.json)</source>
        <translation>Aprobaciones (*.json)</translation>
    </message>
    <message>
        <source>Reject %1?</source>
        <translation>¿Rechazar %1?</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Its payments are cancelled. A retry of them asks for approval again.</source>
        <translation>Sus pagos se cancelan. Si se reintentan, se pide aprobación de nuevo.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Let signing go on?</source>
        <translation>¿Permitir firmar de nuevo?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>A server then sends whatever was stored meanwhile.</source>
        <translation>Un servidor enviará entonces lo que se haya guardado entretanto.</translation>
    </message>
</context>
<context>
    <name>landfall::AuditModel</name>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Ocasión</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Revisados</translation>
    </message>
</context>
<context>
    <name>landfall::AuditPage</name>
    <message>
        <source>Payments made more than once</source>
        <translation>Pagos hechos más de una vez</translation>
    </message>
    <message>
        <source>No audit has been recorded.</source>
        <translation>No se ha registrado ninguna auditoría.</translation>
    </message>
    <message>
        <source>Compute the audit</source>
        <translation>Calcular la auditoría</translation>
    </message>
    <message>
        <source>Run the audit</source>
        <translation>Auditar</translation>
    </message>
    <message>
        <source>Check against the chain</source>
        <translation>Cotejar con la cadena</translation>
    </message>
    <message>
        <source>The audit counts the payments that more than one transaction paid.</source>
        <translation>La auditoría cuenta los pagos que hizo más de una transacción.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Every audit</source>
        <translation>Todas las auditorías</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Read every transaction again from an endpoint, and correct what the chain contradicts</source>
        <translation>Vuelve a leer cada transacción de un nodo y corrige lo que la cadena contradiga</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Looking for payments that were made more than once…</source>
        <translation>Buscando pagos hechos más de una vez…</translation>
    </message>
    <message>
        <source>Reading every transaction from the chain…</source>
        <translation>Leyendo todas las transacciones de la cadena…</translation>
    </message>
    <message>
        <source>Save its report…</source>
        <translation>Guardar su informe…</translation>
    </message>
    <message>
        <source>One HTML page with the run&apos;s totals, fees, failures, people&apos;s decisions and the audit</source>
        <translation>Una página HTML con los totales, comisiones, fallos, decisiones de personas y auditoría de la remesa</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Remesa</translation>
    </message>
    <message>
        <source>Computed at %1, and not recorded: this ledger is open read-only.</source>
        <translation>Calculada el %1 y no registrada: este libro está abierto en solo lectura.</translation>
    </message>
    <message>
        <source>%1, recorded at %2.</source>
        <translation>%1, registrada el %2.</translation>
    </message>
    <message>
        <source>Reading every transaction from the chain… %1 of %2</source>
        <translation>Leyendo todas las transacciones de la cadena… %1 de %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>landfall::ChainAuditJob</name>
    <message>
        <source>Checked %1 against the chain.</source>
        <translation>Cotejo con la cadena: %1.</translation>
    </message>
    <message>
        <source>Corrected %1: %2</source>
        <translation>Correcciones en %1: %2</translation>
    </message>
    <message>
        <source>Could not verify %1: %2. Try an endpoint that keeps more history.</source>
        <translation>No fue posible verificar %1: %2. Pruebe con un nodo que conserve más historial.</translation>
    </message>
    <message>
        <source>The chain agrees with the ledger.</source>
        <translation>La cadena coincide con el libro.</translation>
    </message>
    <message>
        <source>The chain has %1 that this ledger lacks. To record them, choose Ledger › Restore from a backup, and name no backup.</source>
        <translation>La cadena tiene %1 que faltan en este libro. Para registrarlas, elija Libro › Restaurar una copia y no indique ninguna copia.</translation>
    </message>
</context>
<context>
    <name>landfall::ColumnChoice</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
</context>
<context>
    <name>landfall::ConnectDialog</name>
    <message>
        <source>New ledger</source>
        <translation>Nuevo libro</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Create the ledger</source>
        <translation>Crear el libro</translation>
    </message>
    <message>
        <source>Open the ledger</source>
        <translation>Abrir el libro</translation>
    </message>
    <message>
        <source>A ledger is one file that records every payment. It belongs to its endpoints&apos; cluster for good.</source>
        <translation>Un libro es un archivo que registra todos los pagos. Pertenece para siempre al clúster de sus nodos.</translation>
    </message>
    <message>
        <source>Ledgers (*.db)</source>
        <translation>Libros (*.db)</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Archivo de clave</translation>
    </message>
    <message>
        <source>Add a fallback</source>
        <translation>Añadir uno de reserva</translation>
    </message>
    <message>
        <source>Save URLs that hold an API key, unencrypted</source>
        <translation>Guardar sin cifrar las URL con clave de API</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Calls a second</source>
        <translation>Llamadas por segundo</translation>
    </message>
    <message>
        <source>Sends a second</source>
        <translation>Envíos por segundo</translation>
    </message>
    <message>
        <source>Patience, in seconds</source>
        <translation>Paciencia, en segundos</translation>
    </message>
    <message>
        <source>Transaction format</source>
        <translation>Formato de transacción</translation>
    </message>
    <message>
        <source>Sending settings</source>
        <translation>Ajustes de envío</translation>
    </message>
    <message>
        <source>%1 exists already. Open it, or choose another name.</source>
        <translation>%1 ya existe. Ábralo o elija otro nombre.</translation>
    </message>
    <message>
        <source>A new ledger needs an endpoint, which tells it its cluster.</source>
        <translation>Un libro nuevo necesita un nodo, que le indica su clúster.</translation>
    </message>
    <message>
        <source>“%1” must be an amount of at most 1 SOL, such as 0.0001.</source>
        <translation>«%1» debe ser un importe de 1 SOL como máximo, por ejemplo 0,0001.</translation>
    </message>
    <message>
        <source>Optional. Encrypted keys are on the Wallets page</source>
        <translation>Opcional. Las claves cifradas están en la página Carteras</translation>
    </message>
    <message>
        <source>Archive node</source>
        <translation>Nodo de archivo</translation>
    </message>
    <message>
        <source>Least priority fee, in SOL</source>
        <translation>Prioridad mínima, en SOL</translation>
    </message>
    <message>
        <source>Highest fee, in SOL</source>
        <translation>Comisión máxima, en SOL</translation>
    </message>
</context>
<context>
    <name>landfall::CredentialDialogs</name>
    <message>
        <source>Read only</source>
        <translation>Solo leer</translation>
    </message>
    <message>
        <source>Read and pay</source>
        <translation>Leer y pagar</translation>
    </message>
    <message>
        <source>Pay and manage wallets</source>
        <translation>Pagar y gestionar carteras</translation>
    </message>
    <message>
        <source>Every wallet, now and later</source>
        <translation>Todas las carteras, presentes y futuras</translation>
    </message>
    <message>
        <source>Wallets</source>
        <translation>Carteras</translation>
    </message>
    <message>
        <source>New credential</source>
        <translation>Nueva credencial</translation>
    </message>
    <message>
        <source>Create the credential</source>
        <translation>Crear la credencial</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>For example, billing</source>
        <translation>Por ejemplo, facturación</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Caduca</translation>
    </message>
    <message>
        <source>Never, or such as 2030-01-31T17:00:00Z</source>
        <translation>Nunca, o por ejemplo 2030-01-31T17:00:00Z</translation>
    </message>
    <message>
        <source>Give a date, a time and its zone, such as 2030-01-31T17:00:00Z.</source>
        <translation>Indique fecha, hora y zona, como 2030-01-31T17:00:00Z.</translation>
    </message>
    <message>
        <source>Wallets of “%1”</source>
        <translation>Carteras de «%1»</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>A credential can see and make the payments of its own wallets only.</source>
        <translation>Una credencial solo puede ver y hacer los pagos de sus propias carteras.</translation>
    </message>
    <message>
        <source>Rotate “%1”?</source>
        <translation>¿Rotar «%1»?</translation>
    </message>
    <message>
        <source>Make a new token</source>
        <translation>Crear un token nuevo</translation>
    </message>
    <message>
        <source>Hours that the old token lasts</source>
        <translation>Horas que dura el token anterior</translation>
    </message>
    <message>
        <source>Revoke “%1”?</source>
        <translation>¿Revocar «%1»?</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identificador</translation>
    </message>
    <message>
        <source>Its token stops working at once, and for good. Payments that were accepted and recurring payments go on.</source>
        <translation>Su token deja de funcionar de inmediato y para siempre. Los pagos aceptados y los periódicos continúan.</translation>
    </message>
    <message>
        <source>The new token</source>
        <translation>El nuevo token</translation>
    </message>
    <message>
        <source>Copy and close</source>
        <translation>Copiar y cerrar</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>It is shown only this once. Keep it as you would a password.</source>
        <translation>Solo se muestra esta vez. Guárdelo como una contraseña.</translation>
    </message>
    <message>
        <source>The new token has the same role, wallets and expiry. A request that was begun with the old one can be retried only with the old one.</source>
        <translation>El nuevo token tiene el mismo rol, las mismas carteras y la misma caducidad. Una solicitud iniciada con el antiguo solo se puede repetir con el antiguo.</translation>
    </message>
    <message>
        <source>Metrics only</source>
        <translation>Solo métricas</translation>
    </message>
</context>
<context>
    <name>landfall::CredentialsPanel</name>
    <message>
        <source>Credentials</source>
        <translation>Credenciales</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Wallets</source>
        <translation>Carteras</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Caduca</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identificador</translation>
    </message>
    <message>
        <source>No credentials yet</source>
        <translation>Aún no hay credenciales</translation>
    </message>
    <message>
        <source>Each program that calls the API needs a token of its own.</source>
        <translation>Cada programa que llame a la API necesita su propio token.</translation>
    </message>
    <message>
        <source>New credential…</source>
        <translation>Nueva credencial…</translation>
    </message>
    <message>
        <source>Wallets…</source>
        <translation>Carteras…</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>Rotar…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Revocar…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>En vigor</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Caducada</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Revocada</translation>
    </message>
</context>
<context>
    <name>landfall::DetailPane</name>
    <message>
        <source>Settle it in Quarantine</source>
        <translation>Resolver en Cuarentena</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Close the details</source>
        <translation>Cerrar los detalles</translation>
    </message>
    <message>
        <source>The details cannot be read</source>
        <translation>No se pueden leer los detalles</translation>
    </message>
    <message>
        <source>The ledger lacks this row</source>
        <translation>El libro no tiene esta fila</translation>
    </message>
    <message>
        <source>It can land up to block height %1.</source>
        <translation>Puede ejecutarse hasta la altura de bloque %1.</translation>
    </message>
    <message>
        <source>Blocks left until its deadline: about %1.</source>
        <translation>Bloques que faltan para su plazo: unos %1.</translation>
    </message>
    <message>
        <source>Its deadline has passed. Landfall is waiting for proof of what became of it.</source>
        <translation>Su plazo ha vencido. Landfall espera una prueba de lo que fue de ella.</translation>
    </message>
</context>
<context>
    <name>landfall::EndpointRow</name>
    <message>
        <source>Endpoint</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>https://…, or devnet or mainnet-beta</source>
        <translation>https://…, o devnet o mainnet-beta</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Remove this endpoint</source>
        <translation>Quitar este nodo</translation>
    </message>
    <message>
        <source>%1, as before</source>
        <translation>%1, como antes</translation>
    </message>
    <message>
        <source>%1 was not saved, as it may hold a key. Paste it again.</source>
        <translation>%1 no se guardó, porque puede contener una clave. Péguelo de nuevo.</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>Consultando…</translation>
    </message>
    <message>
        <source>Archive node</source>
        <translation>Nodo de archivo</translation>
    </message>
    <message>
        <source>Optional. Asked only for history and proof</source>
        <translation>Opcional. Solo se le piden historial y pruebas</translation>
    </message>
</context>
<context>
    <name>landfall::FileSaver</name>
    <message>
        <source>%1 belongs to the ledger. Choose another name.</source>
        <translation>%1 pertenece al libro. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stopped. No file was written.</source>
        <translation>Detenido. No se escribió ningún archivo.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
</context>
<context>
    <name>landfall::FilterBar</name>
    <message>
        <source>All runs</source>
        <translation>Todas las remesas</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>All states</source>
        <translation>Todos los estados</translation>
    </message>
    <message>
        <source>Search for a name, reference, address or signature</source>
        <translation>Buscar un nombre, una referencia, una dirección o una firma</translation>
    </message>
</context>
<context>
    <name>landfall::FirstSteps</name>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Por hacer</translation>
    </message>
    <message>
        <source>1. Connect to a cluster</source>
        <translation>1. Conéctese a un clúster</translation>
    </message>
    <message>
        <source>2. Make or choose a wallet</source>
        <translation>2. Cree o elija una cartera</translation>
    </message>
    <message>
        <source>3. Send it money to pay with</source>
        <translation>3. Envíele dinero con el que pagar</translation>
    </message>
    <message>
        <source>Before the first payment</source>
        <translation>Antes del primer pago</translation>
    </message>
</context>
<context>
    <name>landfall::FormDialog</name>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Asked once, and recorded with each of your acts</source>
        <translation>Se pide una vez y se registra con cada uno de sus actos</translation>
    </message>
    <message>
        <source>QR code of the address</source>
        <translation>Código QR de la dirección</translation>
    </message>
    <message>
        <source>Fund this wallet</source>
        <translation>Añadir fondos a esta cartera</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>SOL and tokens both go to this address. Fees are paid in SOL.</source>
        <translation>Tanto SOL como los tokens van a esta dirección. Las comisiones se pagan en SOL.</translation>
    </message>
    <message>
        <source>This token needs its PIN.</source>
        <translation>Este dispositivo necesita su PIN.</translation>
    </message>
</context>
<context>
    <name>landfall::HeldAccountPanel</name>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Check on another endpoint…</source>
        <translation>Comprobar en otro nodo…</translation>
    </message>
    <message>
        <source>Clear the account…</source>
        <translation>Liberar la cuenta…</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Unknown transactions</source>
        <translation>Transacciones inciertas</translation>
    </message>
    <message>
        <source>Held since %1: %2</source>
        <translation>Retenida desde el %1: %2</translation>
    </message>
    <message>
        <source>The ledger is open read-only, so nothing can be decided here.</source>
        <translation>El libro está abierto en solo lectura, así que aquí no se puede decidir nada.</translation>
    </message>
    <message>
        <source>The chain has %1 from this ledger that it has no record of. Was it restored from a backup? The safe next step: read them and record what they paid.</source>
        <translation>La cadena tiene %1 de este libro sin registro en él. ¿Se restauró una copia de seguridad? El siguiente paso seguro: leer de la cadena y registrar lo pagado.</translation>
    </message>
    <message>
        <source>Nothing is unknown any more. It is safe to clear the account.</source>
        <translation>Ya no hay nada incierto. Es seguro liberar la cuenta.</translation>
    </message>
    <message>
        <source>Every transaction has proof. Clearing the account records it, and is safe.</source>
        <translation>Todas las transacciones tienen prueba. Liberar la cuenta la registra, y es seguro.</translation>
    </message>
    <message>
        <source>No endpoint answers. The search starts again by itself when one does.</source>
        <translation>Ningún nodo responde. La búsqueda se reanuda sola cuando alguno lo haga.</translation>
    </message>
    <message>
        <source>Looking for proof: %1 of %2 checked. Nothing is sent or changed.</source>
        <translation>Buscando pruebas: comprobadas %1 de %2. No se envía ni se cambia nada.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Nobody knows yet whether %1 paid. At stake: %2. This account signs nothing, so waiting is safe. The next step: check again, or ask another endpoint for proof.</source>
        <translation>Aún no se sabe si se pagó con %1. En juego: %2. Esta cuenta no firma nada, así que esperar es seguro. El siguiente paso: vuelva a comprobar o pida la prueba a otro nodo.</translation>
    </message>
    <message>
        <source>Catch up with the chain…</source>
        <translation>Ponerse al día con la cadena…</translation>
    </message>
    <message>
        <source>Ask the provider…</source>
        <translation>Preguntar al proveedor…</translation>
    </message>
</context>
<context>
    <name>landfall::KeyDialogs</name>
    <message>
        <source>Solana key files (*.json)</source>
        <translation>Archivos de clave de Solana (*.json)</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>Nueva contraseña</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Repítala</translation>
    </message>
    <message>
        <source>Nobody can recover the keys without it.</source>
        <translation>Sin ella nadie puede recuperar las claves.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>Las dos contraseñas son distintas. Escríbalas de nuevo.</translation>
    </message>
    <message>
        <source>A passphrase can have at most %1 bytes.</source>
        <translation>Una contraseña puede tener como máximo %1 bytes.</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>This creates the encrypted keystore %1.</source>
        <translation>Se creará el almacén de claves cifrado %1.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nueva clave</translation>
    </message>
    <message>
        <source>Create the key</source>
        <translation>Crear la clave</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>For example, payroll</source>
        <translation>Por ejemplo, nóminas</translation>
    </message>
    <message>
        <source>The new key&apos;s address is %1. Back up the keystore before you send money to it.</source>
        <translation>La dirección de la nueva clave es %1. Haga una copia del almacén antes de enviarle dinero.</translation>
    </message>
    <message>
        <source>Import a key</source>
        <translation>Importar una clave</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Archivo de clave</translation>
    </message>
    <message>
        <source>Imported %1. The file %2 still holds it unencrypted: delete it once you have a backup.</source>
        <translation>Se importó %1. El archivo %2 aún la contiene sin cifrar: bórrelo cuando tenga una copia de seguridad.</translation>
    </message>
    <message>
        <source>Unlock “%1”</source>
        <translation>Desbloquear «%1»</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>The key stays unlocked until you close this ledger.</source>
        <translation>La clave sigue desbloqueada hasta que cierre este libro.</translation>
    </message>
    <message>
        <source>Export “%1”?</source>
        <translation>¿Exportar «%1»?</translation>
    </message>
    <message>
        <source>Export unencrypted</source>
        <translation>Exportar sin cifrar</translation>
    </message>
    <message>
        <source>Whoever can read the file can spend all that this account holds.</source>
        <translation>Quien pueda leer el archivo podrá gastar todo lo que tiene esta cuenta.</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Archivo nuevo</translation>
    </message>
    <message>
        <source>Wrote %1, which only you can read.</source>
        <translation>Se escribió %1, que solo usted puede leer.</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Cambiar la contraseña</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiarla</translation>
    </message>
    <message>
        <source>The passphrase is changed. Older copies of the keystore still open with the old one.</source>
        <translation>Se cambió la contraseña. Las copias anteriores del almacén se siguen abriendo con la antigua.</translation>
    </message>
    <message>
        <source>This passphrase is short, so whoever copies the keystore may guess it. Use %1 characters or more.</source>
        <translation>Esta contraseña es corta, y quien copie el almacén podría adivinarla. Use %1 caracteres o más.</translation>
    </message>
    <message>
        <source>Another Landfall is sending from this ledger. If it has the key of %1, it makes these payments.</source>
        <translation>Otro Landfall está enviando desde este libro. Si tiene la clave de %1, hará estos pagos.</translation>
    </message>
    <message>
        <source>The key of %1 is not here, so its payments will wait. Add it on the Wallets page.</source>
        <translation>La clave de %1 no está aquí, así que sus pagos esperarán. Añádala en la página Carteras.</translation>
    </message>
    <message>
        <source>Only to send from here</source>
        <translation>Solo para enviar desde aquí</translation>
    </message>
    <message>
        <source>The payer&apos;s key is locked</source>
        <translation>La clave del pagador está bloqueada</translation>
    </message>
</context>
<context>
    <name>landfall::KeysPage</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Custodia</translation>
    </message>
    <message>
        <source>New key…</source>
        <translation>Nueva clave…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Use a key file…</source>
        <translation>Usar un archivo de clave…</translation>
    </message>
    <message>
        <source>Use a key file</source>
        <translation>Usar un archivo de clave</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar la dirección</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Change the passphrase…</source>
        <translation>Cambiar la contraseña…</translation>
    </message>
    <message>
        <source>Another keystore…</source>
        <translation>Otro almacén…</translation>
    </message>
    <message>
        <source>Keystore: %1</source>
        <translation>Almacén de claves: %1</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>Cifrada</translation>
    </message>
    <message>
        <source>Not in the keystore</source>
        <translation>Fuera del almacén</translation>
    </message>
    <message>
        <source>No keys yet</source>
        <translation>Aún no hay claves</translation>
    </message>
    <message>
        <source>Make a new key, or import the file that solana-keygen wrote. Either is kept encrypted, behind a passphrase.</source>
        <translation>Cree una clave o importe el archivo que escribió solana-keygen. En ambos casos se guarda cifrada, con una contraseña.</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Desbloqueada</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Choose or name a keystore</source>
        <translation>Elegir o nombrar un almacén de claves</translation>
    </message>
    <message>
        <source>Keystores (*.json)</source>
        <translation>Almacenes de claves (*.json)</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Wallets</source>
        <translation>Carteras</translation>
    </message>
    <message>
        <source>Pay from this wallet</source>
        <translation>Pagar con esta cartera</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>Desbloquear…</translation>
    </message>
    <message>
        <source>Use an address…</source>
        <translation>Usar una dirección…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hacer una copia…</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>En otro lugar</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Back up the keystore</source>
        <translation>Copia de seguridad del almacén</translation>
    </message>
    <message>
        <source>The keystore is copied to %1. It opens with the same passphrase.</source>
        <translation>El almacén se copió en %1. Se abre con la misma contraseña.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2. Choose another place.</source>
        <translation>No se puede guardar %1: %2. Elija otro lugar.</translation>
    </message>
    <message>
        <source>No key here</source>
        <translation>Sin clave aquí</translation>
    </message>
    <message>
        <source>Paying, %1</source>
        <translation>Paga, %1</translation>
    </message>
    <message>
        <source>Use an address</source>
        <translation>Usar una dirección</translation>
    </message>
    <message>
        <source>Pay from it</source>
        <translation>Pagar con ella</translation>
    </message>
    <message>
        <source>A file can be checked without the payer&apos;s key. A server that runs on this ledger and has the key can then pay it.</source>
        <translation>Un archivo se puede comprobar sin la clave del pagador. Luego puede pagarlo un servidor que use este libro y tenga la clave.</translation>
    </message>
    <message>
        <source>That is not an address. Copy it again, whole.</source>
        <translation>Eso no es una dirección. Cópiela de nuevo, entera.</translation>
    </message>
    <message>
        <source>Use a signer…</source>
        <translation>Usar un firmante…</translation>
    </message>
    <message>
        <source>Connect a provider…</source>
        <translation>Conectar un proveedor…</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Still to pay</source>
        <translation>Por pagar</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
</context>
<context>
    <name>landfall::LedgerPage</name>
    <message>
        <source>The ledger cannot be read</source>
        <translation>No se puede leer el libro</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>No payments</source>
        <translation>No hay pagos</translation>
    </message>
    <message>
        <source>This ledger holds none.</source>
        <translation>Este libro no contiene ninguno.</translation>
    </message>
    <message>
        <source>No payments yet</source>
        <translation>Aún no hay pagos</translation>
    </message>
    <message>
        <source>Pay a file or one person, and follow each payment here.</source>
        <translation>Pague un archivo o a una persona, y siga aquí cada pago.</translation>
    </message>
    <message>
        <source>Go to Pay</source>
        <translation>Ir a Pagar</translation>
    </message>
</context>
<context>
    <name>landfall::ListPanel</name>
    <message>
        <source>The ledger cannot be read</source>
        <translation>No se puede leer el libro</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>landfall::MainWindow</name>
    <message>
        <source>&amp;Ledger</source>
        <translation>&amp;Libro</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;View read-only…</source>
        <translation>&amp;Ver en solo lectura…</translation>
    </message>
    <message>
        <source>Try the &amp;sandbox</source>
        <translation>Probar el si&amp;mulador</translation>
    </message>
    <message>
        <source>&amp;Endpoints and sending…</source>
        <translation>Nodos y &amp;envío…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Copia de se&amp;guridad…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>Switch light and &amp;dark</source>
        <translation>Alternar claro y &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Landfall</source>
        <translation>&amp;Acerca de Landfall</translation>
    </message>
    <message>
        <source>%1 (read-only) — Landfall</source>
        <translation>%1 (solo lectura) — Landfall</translation>
    </message>
    <message>
        <source>%1 (sandbox) — Landfall</source>
        <translation>%1 (simulador) — Landfall</translation>
    </message>
    <message>
        <source>Open a ledger</source>
        <translation>Abrir un libro</translation>
    </message>
    <message>
        <source>Ledgers (*.db)</source>
        <translation>Libros (*.db)</translation>
    </message>
    <message>
        <source>There is no ledger at %1 any more. If it has moved, open it from its new place.</source>
        <translation>Ya no hay ningún libro en %1. Si se ha movido, ábralo desde su nueva ubicación.</translation>
    </message>
    <message>
        <source>Back up the ledger</source>
        <translation>Copia de seguridad del libro</translation>
    </message>
    <message>
        <source>The ledger is backed up to %1.</source>
        <translation>Se guardó una copia del libro en %1.</translation>
    </message>
    <message>
        <source>Created the ledger %1.</source>
        <translation>Se creó el libro %1.</translation>
    </message>
    <message>
        <source>Choose the ledger that is to pay %1.</source>
        <translation>Elija el libro que debe pagar %1.</translation>
    </message>
    <message>
        <source>The ledger is open read-only, so it cannot pay.</source>
        <translation>El libro está abierto en solo lectura, así que no puede pagar.</translation>
    </message>
    <message>
        <source>Payments are being sent</source>
        <translation>Se están enviando pagos</translation>
    </message>
    <message>
        <source>Pause, then close</source>
        <translation>Pausar y luego cerrar</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Pausing signs nothing more, waits for these to settle, and then closes the ledger.</source>
        <translation>Al pausar no se firma nada más, se espera a que estas se resuelvan y luego se cierra el libro.</translation>
    </message>
    <message>
        <source>Closing now is safe too. What is in flight may still land, and the next start finds out what became of it before it signs anything. Either way, the rest waits until you resume.</source>
        <translation>Cerrar ahora también es seguro. Lo que está en curso aún puede ejecutarse, y el próximo inicio averigua qué fue de ello antes de firmar nada. En ambos casos, el resto espera a que usted reanude.</translation>
    </message>
    <message>
        <source>Close now</source>
        <translation>Cerrar ahora</translation>
    </message>
    <message>
        <source>&amp;Restore from a backup…</source>
        <translation>&amp;Restaurar una copia…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Runbook for a quarantine</source>
        <translation>&amp;Guía para una cuarentena</translation>
    </message>
    <message>
        <source>&amp;Approve a request…</source>
        <translation>A&amp;probar una solicitud…</translation>
    </message>
</context>
<context>
    <name>landfall::Manual</name>
    <message>
        <source>Landfall&apos;s manual</source>
        <translation>Manual de Landfall</translation>
    </message>
</context>
<context>
    <name>landfall::MovementModel</name>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Payee</source>
        <translation>Beneficiario</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
</context>
<context>
    <name>landfall::Notices</name>
    <message>
        <source>Resume…</source>
        <translation>Reanudar…</translation>
    </message>
    <message>
        <source>An account is in quarantine</source>
        <translation>Una cuenta está en cuarentena</translation>
    </message>
    <message>
        <source>%1 signs nothing until a person clears it.</source>
        <translation>%1 no firma nada hasta que una persona la libere.</translation>
    </message>
    <message>
        <source>Recovering what was in flight when Landfall last stopped: %1 of %2 settled. Nothing new is signed until all are.</source>
        <translation>Recuperando lo que estaba en curso cuando Landfall se detuvo: %1 de %2 con resultado. No se firma nada nuevo hasta terminar.</translation>
    </message>
    <message>
        <source>%1 is in quarantine, and signs nothing until a person clears it.</source>
        <translation>%1 está en cuarentena y no firma nada hasta que una persona la libere.</translation>
    </message>
    <message>
        <source>Look into it</source>
        <translation>Investigar</translation>
    </message>
    <message>
        <source>Show the audit</source>
        <translation>Ver la auditoría</translation>
    </message>
    <message>
        <source>Recovery is complete.</source>
        <translation>La recuperación ha terminado.</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>Con fallo: %1.</translation>
    </message>
    <message>
        <source>Show the failures</source>
        <translation>Ver los fallos</translation>
    </message>
    <message>
        <source>Sending has ended</source>
        <translation>El envío ha terminado</translation>
    </message>
    <message>
        <source>Waiting to be sent: %1 of %2.</source>
        <translation>A la espera de envío: %1 de %2.</translation>
    </message>
    <message>
        <source>Found on the chain, and matched to no debt: %1. Whatever might be the same debt waits.</source>
        <translation>En la cadena, sin deuda asignada: %1. Todo lo que pueda ser la misma deuda espera.</translation>
    </message>
    <message>
        <source>The endpoint is not answering. Landfall keeps trying, and nothing is lost meanwhile.</source>
        <translation>El nodo no responde. Landfall sigue intentándolo y entretanto no se pierde nada.</translation>
    </message>
    <message>
        <source>Paid in “%1”: %2.</source>
        <translation>Pagado en «%1»: %2.</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Guardar el informe…</translation>
    </message>
    <message>
        <source>Show the request</source>
        <translation>Mostrar la solicitud</translation>
    </message>
</context>
<context>
    <name>landfall::OutsideDialogs</name>
    <message>
        <source>Use a signer</source>
        <translation>Usar un firmante</translation>
    </message>
    <message>
        <source>Pay from it</source>
        <translation>Pagar desde él</translation>
    </message>
    <message>
        <source>The key stays in a hardware token, in Vault, or behind a program. The manual&apos;s page on keys says how each is named.</source>
        <translation>La clave se queda en un dispositivo, en Vault o tras un programa. La página del manual sobre claves dice cómo se nombra cada uno.</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>Firmante</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Only for a token</source>
        <translation>Solo para un dispositivo</translation>
    </message>
    <message>
        <source>Connect to a custody provider</source>
        <translation>Conectar con un proveedor de custodia</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>The provider holds the key, and gets one order for each payment. The token is forgotten when the ledger is closed.</source>
        <translation>El proveedor guarda la clave y recibe una orden por cada pago. El token se olvida al cerrar el libro.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Wallet&apos;s id</source>
        <translation>Id de la cartera</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
</context>
<context>
    <name>landfall::OverviewPage</name>
    <message>
        <source>A rate limit is slowing this down. Nothing is lost.</source>
        <translation>Un límite de frecuencia está frenando el envío. No se pierde nada.</translation>
    </message>
    <message>
        <source>%1 has asked Landfall to wait.</source>
        <translation>%1 ha pedido a Landfall que espere.</translation>
    </message>
    <message>
        <source>Calls to %1 are kept to %2 a second.</source>
        <translation>Las llamadas a %1 se limitan a %2 por segundo.</translation>
    </message>
    <message>
        <source>Another endpoint, or a larger plan, would be faster.</source>
        <translation>Con otro nodo, o con un plan mayor, iría más rápido.</translation>
    </message>
    <message>
        <source>Show more runs</source>
        <translation>Mostrar más remesas</translation>
    </message>
    <message>
        <source>Span of the charts</source>
        <translation>Periodo de los gráficos</translation>
    </message>
    <message>
        <source>The charts end at the latest activity</source>
        <translation>Los gráficos terminan en la última actividad</translation>
    </message>
    <message>
        <source>Latest 2 minutes</source>
        <translation>Últimos 2 minutos</translation>
    </message>
    <message>
        <source>Latest 10 minutes</source>
        <translation>Últimos 10 minutos</translation>
    </message>
    <message>
        <source>Latest hour</source>
        <translation>Última hora</translation>
    </message>
    <message>
        <source>Latest day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Still to pay</source>
        <translation>Por pagar</translation>
    </message>
    <message>
        <source>None on failed transactions</source>
        <translation>Ninguna en transacciones fallidas</translation>
    </message>
    <message>
        <source>%1 on failed ones</source>
        <translation>%1 en las fallidas</translation>
    </message>
    <message>
        <source>Export the failed rows</source>
        <translation>Exportar las filas fallidas</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Requiere atención</translation>
    </message>
    <message>
        <source>Fees and rent</source>
        <translation>Comisiones y renta</translation>
    </message>
    <message>
        <source>How sending went</source>
        <translation>Cómo fue el envío</translation>
    </message>
</context>
<context>
    <name>landfall::PathField</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Browse… (Ctrl+O)</source>
        <translation>Examinar… (Ctrl+O)</translation>
    </message>
</context>
<context>
    <name>landfall::PayDialogs</name>
    <message>
        <source>Type one payment</source>
        <translation>Escribir un pago</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>A wallet&apos;s address</source>
        <translation>La dirección de una cartera</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>In whole units, like 1.5</source>
        <translation>En unidades enteras, como 1.5</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>SOL, unless you type USDC or a mint&apos;s address</source>
        <translation>SOL, salvo que escriba USDC o la dirección de un mint</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Optional. Stays in your ledger</source>
        <translation>Opcional. Se queda en su libro</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Memo</translation>
    </message>
    <message>
        <source>Optional. Public, on the chain</source>
        <translation>Opcional. Público, en la cadena</translation>
    </message>
    <message>
        <source>The same payment typed twice is paid once. To pay it again, give it another reference.</source>
        <translation>El mismo pago escrito dos veces se paga una sola. Para pagarlo de nuevo, dele otra referencia.</translation>
    </message>
    <message>
        <source>Update the run</source>
        <translation>Actualizar la remesa</translation>
    </message>
    <message>
        <source>Pay the trial</source>
        <translation>Pagar el ensayo</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Enviar %1</translation>
    </message>
    <message>
        <source>Update the run?</source>
        <translation>¿Actualizar la remesa?</translation>
    </message>
    <message>
        <source>Send %1?</source>
        <translation>¿Enviar %1?</translation>
    </message>
    <message>
        <source>This creates the ledger %1.</source>
        <translation>Se creará el libro %1.</translation>
    </message>
    <message>
        <source>This is mainnet. The money is real, and a payment cannot be called back.</source>
        <translation>Esto es mainnet. El dinero es real, y un pago no se puede revertir.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Only the first %1 will be sent. Then the run pauses until you resume it.</source>
        <translation>Solo se enviará el principio: %1. Después la remesa queda en pausa hasta que usted la reanude.</translation>
    </message>
    <message>
        <source>Bad rows go to</source>
        <translation>Filas erróneas en</translation>
    </message>
    <message>
        <source>Ask for approval</source>
        <translation>Pedir aprobación</translation>
    </message>
</context>
<context>
    <name>landfall::PayOptions</name>
    <message>
        <source>Run</source>
        <translation>Remesa</translation>
    </message>
    <message>
        <source>Run name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A file paid again under the same name carries on where it stopped.</source>
        <translation>Un archivo que se paga otra vez con el mismo nombre continúa donde se detuvo.</translation>
    </message>
    <message>
        <source>No trial</source>
        <translation>Sin ensayo</translation>
    </message>
    <message>
        <source>Trial rows</source>
        <translation>Filas de ensayo</translation>
    </message>
    <message>
        <source>Pay only this many rows from the top, then pause.</source>
        <translation>Paga solo este número de filas desde el principio y luego pausa.</translation>
    </message>
    <message>
        <source>Allow repeats</source>
        <translation>Permitir repeticiones</translation>
    </message>
    <message>
        <source>Pay rows although another run has paid the same ones.</source>
        <translation>Paga las filas aunque otra remesa haya pagado las mismas.</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Lectura del archivo</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>As in the file, or SOL</source>
        <translation>El del archivo, o SOL</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>El del archivo</translation>
    </message>
    <message>
        <source>Dot: 1,250.5</source>
        <translation>Punto: 1,250.5</translation>
    </message>
    <message>
        <source>Comma: 1.250,5</source>
        <translation>Coma: 1.250,5</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>Settles amounts such as 1,250.</source>
        <translation>Aclara importes como 1,250.</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>For a file that is not UTF-8 and does not say so.</source>
        <translation>Para un archivo que no es UTF-8 y no lo indica.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>From the header</source>
        <translation>Según la cabecera</translation>
    </message>
    <message>
        <source>Amount for all</source>
        <translation>Importe común</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>For a list of bare addresses.</source>
        <translation>Para una lista que solo tiene direcciones.</translation>
    </message>
    <message>
        <source>Amounts are base units</source>
        <translation>Importes en unidades base</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Largest payment</source>
        <translation>Pago máximo</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Refuse the file if one payment is larger, in whole units of its asset.</source>
        <translation>Rechaza el archivo si un pago es mayor, en unidades enteras de su activo.</translation>
    </message>
    <message>
        <source>Largest total</source>
        <translation>Total máximo</translation>
    </message>
    <message>
        <source>Refuse the file if the total of an asset is larger.</source>
        <translation>Rechaza el archivo si el total de un activo es mayor.</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Plazo</translation>
    </message>
    <message>
        <source>Sign nothing after this time, written like 2030-01-31T17:00:00Z.</source>
        <translation>No firma nada después de esta hora, escrita como 2030-01-31T17:00:00Z.</translation>
    </message>
    <message>
        <source>Allow addresses without a key</source>
        <translation>Permitir direcciones sin clave</translation>
    </message>
    <message>
        <source>Off-curve addresses, such as a multisig&apos;s vault, belong to a program.</source>
        <translation>Las direcciones fuera de la curva, como la bóveda de una multifirma, pertenecen a un programa.</translation>
    </message>
    <message>
        <source>The deadline needs a date, a time and a zone, like 2030-01-31T17:00:00Z.</source>
        <translation>El plazo necesita fecha, hora y zona, como 2030-01-31T17:00:00Z.</translation>
    </message>
    <message>
        <source>Skip rows that were paid</source>
        <translation>Omitir las filas ya pagadas</translation>
    </message>
    <message>
        <source>Leave out the rows that another run has paid, and pay the rest.</source>
        <translation>Excluir las filas que ya pagó otra remesa y pagar el resto.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Each sheet of a workbook is a list of its own.</source>
        <translation>Cada hoja de un libro de cálculo es una lista aparte.</translation>
    </message>
    <message>
        <source>USDC, USDT, PYUSD, your own name for a token, or its mint&apos;s address.</source>
        <translation>USDC, USDT, PYUSD, su propio nombre para un token o la dirección de su mint.</translation>
    </message>
    <message>
        <source>In order, with commas: recipient, amount, mint, reference, memo, not_after, name or ignore.</source>
        <translation>En orden y con comas: recipient, amount, mint, reference, memo, not_after, name o ignore.</translation>
    </message>
    <message>
        <source>Remember these columns</source>
        <translation>Recordar estas columnas</translation>
    </message>
    <message>
        <source>Once you pay, they apply to every file with the same headings.</source>
        <translation>Una vez que pague, se aplican a todo archivo con los mismos encabezados.</translation>
    </message>
    <message>
        <source>The asset&apos;s smallest unit, instead of whole coins.</source>
        <translation>La unidad más pequeña del activo, en lugar de monedas enteras.</translation>
    </message>
    <message>
        <source>Changing what is paid</source>
        <translation>Cambiar lo que se paga</translation>
    </message>
    <message>
        <source>Leave out bad rows</source>
        <translation>Excluir las filas erróneas</translation>
    </message>
    <message>
        <source>Pay the good rows, and write the bad ones to a file.</source>
        <translation>Pagar las filas correctas y escribir las erróneas en un archivo.</translation>
    </message>
    <message>
        <source>Skip zero amounts</source>
        <translation>Omitir los importes cero</translation>
    </message>
    <message>
        <source>A row that pays nothing is then no problem.</source>
        <translation>Una fila que no paga nada deja de ser un problema.</translation>
    </message>
    <message>
        <source>Round down</source>
        <translation>Redondear a la baja</translation>
    </message>
    <message>
        <source>Drop the decimals that the asset does not have.</source>
        <translation>Descartar los decimales que el activo no tiene.</translation>
    </message>
    <message>
        <source>Add the token&apos;s fee on top</source>
        <translation>Sumar la comisión del token</translation>
    </message>
    <message>
        <source>Each recipient then gets the amount in the file.</source>
        <translation>Así cada destinatario recibe el importe del archivo.</translation>
    </message>
    <message>
        <source>The one with addresses</source>
        <translation>La que tiene direcciones</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>The paying wallet</source>
        <translation>La cartera que paga</translation>
    </message>
    <message>
        <source>Spend the tokens of this address, which has approved the paying wallet as its delegate.</source>
        <translation>Gastar los tokens de esta dirección, que ha aprobado como delegada a la cartera que paga.</translation>
    </message>
    <message>
        <source>The owner is not an address. Copy it again, whole.</source>
        <translation>El titular no es una dirección. Cópiela de nuevo, entera.</translation>
    </message>
</context>
<context>
    <name>landfall::PayPage</name>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Type one payment</source>
        <translation>Escribir un pago</translation>
    </message>
    <message>
        <source>It is checked and recorded like any file.</source>
        <translation>Se comprueba y se registra como cualquier archivo.</translation>
    </message>
    <message>
        <source>Use the sample</source>
        <translation>Usar el ejemplo</translation>
    </message>
    <message>
        <source>A file of payments to practise with.</source>
        <translation>Un archivo de pagos para practicar.</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Pagar</translation>
    </message>
    <message>
        <source>Who is to be paid?</source>
        <translation>¿A quién hay que pagar?</translation>
    </message>
    <message>
        <source>Drop a file on this window, or choose below. Nothing is sent until you confirm.</source>
        <translation>Suelte un archivo en esta ventana o elija abajo. No se envía nada hasta que confirme.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Reads the file and the chain again (F5)</source>
        <translation>Vuelve a leer el archivo y la cadena (F5)</translation>
    </message>
    <message>
        <source>A typed payment</source>
        <translation>Un pago escrito</translation>
    </message>
    <message>
        <source>Open a file to pay</source>
        <translation>Abrir un archivo para pagar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>A file is checked against the chain.</source>
        <translation>Un archivo se coteja con la cadena.</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Conectar…</translation>
    </message>
    <message>
        <source>Who pays?</source>
        <translation>¿Quién paga?</translation>
    </message>
    <message>
        <source>Checking… %1 of %2</source>
        <translation>Comprobando… %1 de %2</translation>
    </message>
    <message>
        <source>This cannot be paid as it is</source>
        <translation>Esto no se puede pagar tal como está</translation>
    </message>
    <message>
        <source>A workbook or a list of payments, or program calls.</source>
        <translation>Un libro de cálculo, una lista de pagos o llamadas a programas.</translation>
    </message>
    <message>
        <source>No columns were remembered. That takes a file with a header, and a list of its columns.</source>
        <translation>No se recordó ninguna columna. Hacen falta un archivo con encabezado y una lista de sus columnas.</translation>
    </message>
    <message>
        <source>Lists and workbooks (*.csv *.tsv *.txt *.xlsx *.ods *.json *.jsonl)</source>
        <translation>Listas y libros de cálculo (*.csv *.tsv *.txt *.xlsx *.ods *.json *.jsonl)</translation>
    </message>
    <message>
        <source>The file is checked as soon as you choose. Its key may stay locked.</source>
        <translation>El archivo se comprueba en cuanto elija. La clave puede seguir bloqueada.</translation>
    </message>
    <message>
        <source>Choose a wallet</source>
        <translation>Elegir una cartera</translation>
    </message>
    <message>
        <source>The file has changed on disk, so it was read again. Look at the new plan before you pay.</source>
        <translation>El archivo ha cambiado en el disco y se ha vuelto a leer. Revise el nuevo plan antes de pagar.</translation>
    </message>
    <message>
        <source>The file or the ledger changed after the check, so nothing was sent. Look at the new plan before you pay.</source>
        <translation>El archivo o el libro cambiaron tras la comprobación, así que no se envió nada. Revise el nuevo plan antes de pagar.</translation>
    </message>
</context>
<context>
    <name>landfall::PayeesPage</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Search for a name</source>
        <translation>Buscar un nombre</translation>
    </message>
    <message>
        <source>Payees</source>
        <translation>Beneficiarios</translation>
    </message>
    <message>
        <source>Save the year as PDF…</source>
        <translation>Guardar el año en PDF…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>Los primeros %1 de %2</translation>
    </message>
    <message>
        <source>payee</source>
        <translation>beneficiario</translation>
    </message>
    <message>
        <source>payees</source>
        <translation>beneficiarios</translation>
    </message>
    <message>
        <source>No names yet</source>
        <translation>Aún no hay nombres</translation>
    </message>
    <message>
        <source>Give your file a column of names, and each person appears here.</source>
        <translation>Añada a su archivo una columna de nombres y cada persona aparecerá aquí.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>No hay coincidencias</translation>
    </message>
    <message>
        <source>A search takes any part of a name.</source>
        <translation>La búsqueda admite cualquier parte de un nombre.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
    <message>
        <source>Save the year</source>
        <translation>Guardar el año</translation>
    </message>
</context>
<context>
    <name>landfall::PaymentSums</name>
    <message>
        <source>Paid: %1</source>
        <translation>Pagado: %1</translation>
    </message>
    <message>
        <source>Not paid: %1</source>
        <translation>Sin pagar: %1</translation>
    </message>
    <message>
        <source>Listed: %1. Of that, paid: %2</source>
        <translation>En la lista: %1. De ello, pagado: %2</translation>
    </message>
</context>
<context>
    <name>landfall::PeriodChoice</name>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Any day</source>
        <translation>Cualquier día</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>El mes pasado</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>El año pasado</translation>
    </message>
    <message>
        <source>These days</source>
        <translation>Estos días</translation>
    </message>
</context>
<context>
    <name>landfall::PlanCard</name>
    <message>
        <source>Pay…</source>
        <translation>Pagar…</translation>
    </message>
    <message>
        <source>Asks before anything is sent (Ctrl+Enter)</source>
        <translation>Pregunta antes de enviar nada (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>Nothing can be paid until the problems are solved</source>
        <translation>No se puede pagar nada hasta resolver los problemas</translation>
    </message>
    <message>
        <source>Nothing is left to send</source>
        <translation>No queda nada por enviar</translation>
    </message>
    <message>
        <source>%1, starting with a trial of %2</source>
        <translation>%1, empezando con un ensayo de %2</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>Aún no hay plan</translation>
    </message>
    <message>
        <source>Update the run…</source>
        <translation>Actualizar la remesa…</translation>
    </message>
</context>
<context>
    <name>landfall::Preview</name>
    <message>
        <source>Rows of the file</source>
        <translation>Filas del archivo</translation>
    </message>
    <message>
        <source>Only rows with remarks</source>
        <translation>Solo filas con observaciones</translation>
    </message>
    <message>
        <source>Problems in the rows: %1. Correct the file or the options, then check again.</source>
        <translation>Problemas en las filas: %1. Corrija el archivo o las opciones y vuelva a comprobar.</translation>
    </message>
    <message>
        <source>Already paid on %1. Nothing will be sent again.</source>
        <translation>Ya se pagó el %1. No se volverá a enviar nada.</translation>
    </message>
    <message>
        <source>Search the rows</source>
        <translation>Buscar en las filas</translation>
    </message>
    <message>
        <source>Skip what was paid</source>
        <translation>Omitir lo ya pagado</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export the preview</source>
        <translation>Exportar la vista previa</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Rows that are paid: %1 of %2. The others will not be sent.</source>
        <translation>Filas pagadas: %1 de %2. Las demás no se enviarán.</translation>
    </message>
</context>
<context>
    <name>landfall::PreviewModel</name>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>First program</source>
        <translation>Primer programa</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Memo</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Activo</translation>
    </message>
</context>
<context>
    <name>landfall::QuarantineDialogs</name>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>What you checked, for whoever reads this later</source>
        <translation>Qué comprobó, para quien lea esto más tarde</translation>
    </message>
    <message>
        <source>Check on another endpoint</source>
        <translation>Comprobar en otro nodo</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Choose one that keeps the whole history, from another provider if you can. It is used until you close this ledger, and is not saved.</source>
        <translation>Elija uno que conserve todo el historial, a ser posible de otro proveedor. Se usa hasta que cierre este libro, y no se guarda.</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>The sandbox has a healthy archive node at this address.</source>
        <translation>El simulador tiene un nodo de archivo operativo en esta dirección.</translation>
    </message>
    <message>
        <source>Its payments will count as paid. If you are wrong, %1 is never paid.</source>
        <translation>Sus pagos contarán como hechos. Si se equivoca, un importe de %1 no se pagará nunca.</translation>
    </message>
    <message>
        <source>Its payments will be sent again. If you are wrong, %1 is paid twice.</source>
        <translation>Sus pagos se enviarán de nuevo. Si se equivoca, un importe de %1 se pagará dos veces.</translation>
    </message>
    <message>
        <source>Decide without proof?</source>
        <translation>¿Decidir sin prueba?</translation>
    </message>
    <message>
        <source>Accept the risk</source>
        <translation>Aceptar el riesgo</translation>
    </message>
    <message>
        <source>Nothing proves what became of this transaction. Waiting is safe, and so is asking another endpoint. A block explorer that does not show it is no proof either.</source>
        <translation>Nada prueba qué fue de esta transacción. Esperar es seguro, y preguntar a otro nodo también. Que un explorador de bloques no la muestre tampoco es una prueba.</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>It expired, and paid nobody</source>
        <translation>Caducó y no pagó a nadie</translation>
    </message>
    <message>
        <source>It landed, and paid</source>
        <translation>Se ejecutó y pagó</translation>
    </message>
    <message>
        <source>It landed with an error, and paid nobody</source>
        <translation>Se ejecutó con error y no pagó a nadie</translation>
    </message>
    <message>
        <source>Your verdict</source>
        <translation>Su veredicto</translation>
    </message>
    <message>
        <source>Type %1 to accept</source>
        <translation>Escriba %1 para aceptar</translation>
    </message>
    <message>
        <source>Clear the account?</source>
        <translation>¿Liberar la cuenta?</translation>
    </message>
    <message>
        <source>Clear the account</source>
        <translation>Liberar la cuenta</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>The proof that was found for %1 is recorded first, in your name.</source>
        <translation>Antes se registra, a su nombre, la prueba encontrada para %1.</translation>
    </message>
    <message>
        <source>Once cleared, the account can pay again. A sender that is running carries on at once.</source>
        <translation>Una vez liberada, la cuenta puede volver a pagar. Un envío en marcha continúa de inmediato.</translation>
    </message>
    <message>
        <source>The ledger still lacks %1 that this account made. Clearing now gives them up, and whoever they paid may be paid twice.</source>
        <translation>El libro sigue sin tener %1 de esta cuenta. Si la libera ahora renuncia a ese registro, y quien haya cobrado puede cobrar dos veces.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elija…</translation>
    </message>
    <message>
        <source>At stake: %1</source>
        <translation>En juego: %1</translation>
    </message>
</context>
<context>
    <name>landfall::QuarantinePage</name>
    <message>
        <source>Cleared</source>
        <translation>Liberada</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Past clearances</source>
        <translation>Liberaciones anteriores</translation>
    </message>
    <message>
        <source>Held account</source>
        <translation>Cuenta retenida</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Cuarentena</translation>
    </message>
    <message>
        <source>The account is cleared.</source>
        <translation>La cuenta está liberada.</translation>
    </message>
    <message>
        <source>What was on show</source>
        <translation>Lo que estaba a la vista</translation>
    </message>
    <message>
        <source>Held accounts (%1)</source>
        <translation>Cuentas retenidas (%1)</translation>
    </message>
    <message>
        <source>Past clearances (%1)</source>
        <translation>Liberaciones anteriores (%1)</translation>
    </message>
    <message>
        <source>No account is in quarantine</source>
        <translation>Ninguna cuenta está en cuarentena</translation>
    </message>
    <message>
        <source>When nobody can tell whether a transaction paid, its account stops signing and appears here until a person clears it.</source>
        <translation>Cuando no se puede saber si una transacción pagó, su cuenta deja de firmar y aparece aquí hasta que una persona la libere.</translation>
    </message>
    <message>
        <source>No account has been cleared</source>
        <translation>No se ha liberado ninguna cuenta</translation>
    </message>
    <message>
        <source>Each clearance stays here, with its name, note and evidence.</source>
        <translation>Cada liberación queda aquí, con su nombre, su nota y sus pruebas.</translation>
    </message>
    <message>
        <source>Held since %1: %2</source>
        <translation>Retenida desde el %1: %2</translation>
    </message>
    <message>
        <source>%1 wrote: %2</source>
        <translation>%1 escribió: %2</translation>
    </message>
    <message>
        <source>Lists of the quarantine</source>
        <translation>Listas de la cuarentena</translation>
    </message>
    <message>
        <source>Recovered payments (%1)</source>
        <translation>Pagos recuperados (%1)</translation>
    </message>
</context>
<context>
    <name>landfall::RecoveredPanel</name>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Equal to</source>
        <translation>Igual a</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Recovered payments</source>
        <translation>Pagos recuperados</translation>
    </message>
    <message>
        <source>Any run</source>
        <translation>Cualquier remesa</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Asignar…</translation>
    </message>
    <message>
        <source>Dismiss…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>These were paid after the backup was made. Each finds its debt by itself when the same file is opened again under the same run name, or the same request comes again. Otherwise select them, and say whether they paid the equal rows.</source>
        <translation>Estos pagos se hicieron después de la copia. Cada uno encuentra su deuda por sí solo al abrir de nuevo el mismo archivo con el mismo nombre de remesa, o al repetirse la misma solicitud. Si no, selecciónelos e indique si pagaron las filas iguales.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>No open row</source>
        <translation>Ninguna fila abierta</translation>
    </message>
    <message>
        <source>No recovered payment is waiting</source>
        <translation>No hay pagos recuperados a la espera</translation>
    </message>
    <message>
        <source>After a restore, payments on the chain that match no debt appear here.</source>
        <translation>Tras una restauración, aquí aparecen los pagos de la cadena sin deuda asignada.</translation>
    </message>
    <message>
        <source>Match %1?</source>
        <translation>¿Asignar %1?</translation>
    </message>
    <message>
        <source>Dismiss %1?</source>
        <translation>¿Descartar %1?</translation>
    </message>
    <message>
        <source>Record as paid</source>
        <translation>Registrar como pagada</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>The equal rows will count as paid, and are never sent. If you are wrong, %1 is never paid.</source>
        <translation>Las filas iguales contarán como pagadas y no se enviarán nunca. Si se equivoca, quedará sin pagar: %1.</translation>
    </message>
    <message>
        <source>They stay on record, and equal rows no longer wait for them. If you are wrong, %1 is paid twice.</source>
        <translation>Siguen registrados, y las filas iguales dejan de esperarlos. Si se equivoca, se pagará dos veces: %1.</translation>
    </message>
</context>
<context>
    <name>landfall::RequestModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Memo</translation>
    </message>
</context>
<context>
    <name>landfall::RequestView</name>
    <message>
        <source>The request</source>
        <translation>La solicitud</translation>
    </message>
    <message>
        <source>Its payments</source>
        <translation>Sus pagos</translation>
    </message>
</context>
<context>
    <name>landfall::RestoreDialog</name>
    <message>
        <source>A backup knows nothing of what people did since. API tokens that were revoked or rotated work again, and cancellations, pauses, a stop of all signing, changed addresses, and changes to the policies, the approvers and the deny list are undone. Do those again before you pay or serve.</source>
        <translation>Una copia no sabe nada de lo que se hizo después. Los tokens de la API revocados o rotados vuelven a funcionar, y se deshacen las anulaciones, las pausas, la detención de todas las firmas, los cambios de dirección y los cambios en las políticas, los aprobadores y la lista de bloqueo. Repítalos antes de pagar o de servir.</translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Restore and catch up</source>
        <translation>Restaurar y ponerse al día</translation>
    </message>
    <message>
        <source>Ledgers (*.db)</source>
        <translation>Libros (*.db)</translation>
    </message>
    <message>
        <source>1. A copy of the backup takes the ledger&apos;s place. What was there is kept.
2. Landfall waits for about a minute, until nothing sent earlier can still land.
3. It records from the chain what was paid since, so that nobody is paid again.</source>
        <translation>1. Un duplicado de la copia ocupa el lugar del libro. Lo que había se conserva.
2. Landfall espera cerca de un minuto, hasta que nada enviado antes pueda ejecutarse.
3. Registra desde la cadena lo pagado después, para no pagar a nadie otra vez.</translation>
    </message>
    <message>
        <source>It needs no key and sends nothing. Stop every other Landfall on this ledger first.</source>
        <translation>No necesita clave y no envía nada. Detenga antes cualquier otro Landfall que use este libro.</translation>
    </message>
    <message>
        <source>Leave this empty if the backup is in place already</source>
        <translation>Déjelo vacío si la copia ya está en su lugar</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>One that keeps history. Empty: the ledger&apos;s usual ones</source>
        <translation>Uno que guarde historial. Vacío: los habituales del libro</translation>
    </message>
    <message>
        <source>No endpoint is saved for this ledger. Give one. Nothing was changed.</source>
        <translation>No hay ningún nodo guardado para este libro. Indique uno. No se cambió nada.</translation>
    </message>
    <message>
        <source>The backup is in place, but has not caught up. Try again before you pay.</source>
        <translation>La copia está en su lugar, pero no se ha puesto al día. Inténtelo de nuevo antes de pagar.</translation>
    </message>
    <message>
        <source>Reading the chain… %1 of %2</source>
        <translation>Leyendo la cadena… %1 de %2</translation>
    </message>
    <message>
        <source>The ledger has caught up</source>
        <translation>El libro está al día</translation>
    </message>
    <message>
        <source>Open the ledger</source>
        <translation>Abrir el libro</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Registrado</translation>
    </message>
    <message>
        <source>Nothing was paid since the backup.</source>
        <translation>No se pagó nada desde la copia.</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>What was there is kept as %1. Never pay from that file.</source>
        <translation>Lo que había se conserva como %1. No pague nunca desde ese archivo.</translation>
    </message>
    <message>
        <source>The Quarantine page lists the payments that match no debt yet.</source>
        <translation>La página Cuarentena muestra los pagos que aún no tienen deuda asignada.</translation>
    </message>
</context>
<context>
    <name>landfall::RowActions</name>
    <message>
        <source>Copy the &amp;signature</source>
        <translation>Copiar la &amp;firma</translation>
    </message>
    <message>
        <source>Copy the r&amp;ecipient</source>
        <translation>Copiar el &amp;destinatario</translation>
    </message>
    <message>
        <source>Open in a &amp;block explorer</source>
        <translation>Abrir en un explorador de &amp;bloques</translation>
    </message>
    <message>
        <source>&amp;Retry…</source>
        <translation>&amp;Reintentar…</translation>
    </message>
    <message>
        <source>&amp;Cancel…</source>
        <translation>&amp;Anular…</translation>
    </message>
    <message>
        <source>Try the selected failed or cancelled payments again, up to %1</source>
        <translation>Reintenta los pagos fallidos o anulados seleccionados, hasta %1</translation>
    </message>
    <message>
        <source>Withdraw the selected pending or failed payments, up to %1</source>
        <translation>Anula los pagos pendientes o fallidos seleccionados, hasta %1</translation>
    </message>
    <message>
        <source>No browser could be started for %1</source>
        <translation>No se pudo abrir un navegador para %1</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Se copió %1</translation>
    </message>
    <message>
        <source>That applies to none of the selected payments.</source>
        <translation>Eso no se aplica a ninguno de los pagos seleccionados.</translation>
    </message>
    <message>
        <source>Recei&amp;pt…</source>
        <translation>Reci&amp;bo…</translation>
    </message>
</context>
<context>
    <name>landfall::RunActs</name>
    <message>
        <source>Resume sending?</source>
        <translation>¿Reanudar el envío?</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Enviar %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Remesas</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Whatever was in flight is settled first. Nobody who has been paid is paid again.</source>
        <translation>Primero se resuelve lo que estaba en curso. Nadie que ya haya cobrado cobra otra vez.</translation>
    </message>
    <message>
        <source>There is nothing to retry.</source>
        <translation>No hay nada que reintentar.</translation>
    </message>
    <message>
        <source>There is nothing to cancel.</source>
        <translation>No hay nada que anular.</translation>
    </message>
    <message>
        <source>Retry %1?</source>
        <translation>¿Reintentar %1?</translation>
    </message>
    <message>
        <source>Withdraw %1?</source>
        <translation>¿Anular %1?</translation>
    </message>
    <message>
        <source>Retry %1</source>
        <translation>Reintentar %1</translation>
    </message>
    <message>
        <source>Withdraw %1</source>
        <translation>Anular %1</translation>
    </message>
    <message>
        <source>None of them was paid. Their run resumes, with any other payments that wait in it.</source>
        <translation>Ninguno se pagó. Su remesa se reanuda, con los demás pagos que esperen en ella.</translation>
    </message>
    <message>
        <source>They are cancelled, and will not be sent unless you retry them. What is in flight cannot be called back.</source>
        <translation>Quedan anulados, y no se enviarán salvo que los reintente. Lo que está en curso no se puede revertir.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Optional. Recorded with your name</source>
        <translation>Opcional. Se registra con su nombre</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Clúster</translation>
    </message>
    <message>
        <source>Stopped before every transaction was checked. The audit below is of the ledger alone.</source>
        <translation>Detenido antes de comprobar todas las transacciones. La auditoría de abajo es solo del libro.</translation>
    </message>
    <message>
        <source>To send only one run, press Resume beside it on the Overview page.</source>
        <translation>Para enviar una sola remesa, pulse Reanudar junto a ella en la página Resumen.</translation>
    </message>
    <message>
        <source>Retry %1, and send %2 more?</source>
        <translation>¿Reintentar %1 y enviar %2 más?</translation>
    </message>
    <message>
        <source>To retry</source>
        <translation>Por reintentar</translation>
    </message>
    <message>
        <source>This ends its trial, and sends all the rest.</source>
        <translation>Esto pone fin a su ensayo y envía todo el resto.</translation>
    </message>
</context>
<context>
    <name>landfall::RunCard</name>
    <message>
        <source>Sending</source>
        <translation>Enviando</translation>
    </message>
    <message>
        <source>Waiting for finality</source>
        <translation>Esperando a que sea definitivo</translation>
    </message>
    <message>
        <source>%1 a second, about %2 left</source>
        <translation>%1 por segundo, faltan unos %2</translation>
    </message>
    <message>
        <source>Paid %1</source>
        <translation>Pagado: %1</translation>
    </message>
    <message>
        <source>Nothing paid of %1</source>
        <translation>Nada pagado de %1</translation>
    </message>
    <message>
        <source>Paid %1 of %2</source>
        <translation>Pagado: %1 de %2</translation>
    </message>
    <message>
        <source>Fees %1</source>
        <translation>Comisiones: %1</translation>
    </message>
    <message>
        <source>Fees of failed transactions %1</source>
        <translation>Comisiones de transacciones fallidas: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Retry failed…</source>
        <translation>Reintentar fallidos…</translation>
    </message>
    <message>
        <source>Cancel the rest…</source>
        <translation>Anular el resto…</translation>
    </message>
    <message>
        <source>Export the failed rows…</source>
        <translation>Exportar las filas fallidas…</translation>
    </message>
    <message>
        <source>Show these payments</source>
        <translation>Mostrar estos pagos</translation>
    </message>
    <message>
        <source>A payout file that you can correct and pay</source>
        <translation>Un archivo de pagos que puede corregir y pagar</translation>
    </message>
    <message>
        <source>Retry cancelled…</source>
        <translation>Reintentar anulados…</translation>
    </message>
    <message>
        <source>Rent %1</source>
        <translation>Renta: %1</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Guardar el informe…</translation>
    </message>
    <message>
        <source>Sign nothing more for this run, and settle what is in flight</source>
        <translation>No firmar nada más para esta remesa y resolver lo que está en curso</translation>
    </message>
    <message>
        <source>Cancel failed…</source>
        <translation>Anular fallidos…</translation>
    </message>
</context>
<context>
    <name>landfall::RunChoice</name>
    <message>
        <source>Run</source>
        <translation>Remesa</translation>
    </message>
</context>
<context>
    <name>landfall::SandboxMenu</name>
    <message>
        <source>&amp;Sandbox</source>
        <translation>&amp;Simulador</translation>
    </message>
    <message>
        <source>Lose &amp;broadcasts</source>
        <translation>Perder &amp;difusiones</translation>
    </message>
    <message>
        <source>Lose &amp;replies</source>
        <translation>Perder &amp;respuestas</translation>
    </message>
    <message>
        <source>&amp;Throttle the endpoint</source>
        <translation>&amp;Limitar el nodo</translation>
    </message>
    <message>
        <source>&amp;Outage after the next send</source>
        <translation>&amp;Caída tras el próximo envío</translation>
    </message>
    <message>
        <source>Quarantine &amp;drill</source>
        <translation>&amp;Simulacro de cuarentena</translation>
    </message>
    <message>
        <source>The drill needs the sandbox to itself. Wait until nothing is being sent.</source>
        <translation>El simulacro necesita el simulador para sí solo. Espere a que no se envíe nada.</translation>
    </message>
</context>
<context>
    <name>landfall::SchedulesPanel</name>
    <message>
        <source>Recurring payments</source>
        <translation>Pagos periódicos</translation>
    </message>
    <message>
        <source>Next due</source>
        <translation>Próximo vencimiento</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Cada</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidos</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identificador</translation>
    </message>
    <message>
        <source>No recurring payments</source>
        <translation>No hay pagos periódicos</translation>
    </message>
    <message>
        <source>Programs set them up through the API. They pay only while it is served.</source>
        <translation>Los programas los crean mediante la API. Solo pagan mientras está en servicio.</translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation>Anular…</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Not activated</source>
        <translation>Sin activar</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>En vigor</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Anulado</translation>
    </message>
    <message>
        <source>Cancel this recurring payment?</source>
        <translation>¿Anular este pago periódico?</translation>
    </message>
    <message>
        <source>Stop paying</source>
        <translation>Dejar de pagar</translation>
    </message>
    <message>
        <source>%1 every %2 h</source>
        <translation>%1 cada %2 h</translation>
    </message>
    <message>
        <source>No further period is paid. One that is signed already may still land.</source>
        <translation>No se paga ningún periodo más. Uno que ya esté firmado aún puede ejecutarse.</translation>
    </message>
    <message>
        <source>month</source>
        <translation>mes</translation>
    </message>
    <message>
        <source>%1 every month</source>
        <translation>%1 cada mes</translation>
    </message>
</context>
<context>
    <name>landfall::Session</name>
    <message>
        <source>%1 may spend %2</source>
        <translation>%1 puede gastar %2</translation>
    </message>
    <message>
        <source>A key cannot be locked while this console sends or serves. Pause first.</source>
        <translation>No se puede bloquear una clave mientras esta consola envía o sirve. Pause primero.</translation>
    </message>
</context>
<context>
    <name>landfall::Stake</name>
    <message>
        <source>program call</source>
        <translation>llamada a programa</translation>
    </message>
    <message>
        <source>program calls</source>
        <translation>llamadas a programas</translation>
    </message>
</context>
<context>
    <name>landfall::StatementPage</name>
    <message>
        <source>statement %1 %2</source>
        <translation>extracto %1 %2</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Make the statement</source>
        <translation>Generar el extracto</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Auditor&apos;s pack…</source>
        <translation>Paquete de auditoría…</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Extracto</translation>
    </message>
    <message>
        <source>Movements</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Choose a period</source>
        <translation>Elija un periodo</translation>
    </message>
    <message>
        <source>Nothing has been paid yet</source>
        <translation>Aún no se ha pagado nada</translation>
    </message>
    <message>
        <source>A statement reads an account&apos;s transactions from the chain, and shows all that moved its balance.</source>
        <translation>Un extracto lee de la cadena las transacciones de una cuenta y muestra todo lo que movió su saldo.</translation>
    </message>
    <message>
        <source>The chain could not be read</source>
        <translation>No se pudo leer la cadena</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Intentar de nuevo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Reading the chain…</source>
        <translation>Leyendo la cadena…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>The PDF lists the rest.</source>
        <translation>El PDF contiene el resto.</translation>
    </message>
    <message>
        <source>Save the statement</source>
        <translation>Guardar el extracto</translation>
    </message>
    <message>
        <source>Export the statement</source>
        <translation>Exportar el extracto</translation>
    </message>
    <message>
        <source>Save an auditor&apos;s pack</source>
        <translation>Guardar un paquete de auditoría</translation>
    </message>
</context>
<context>
    <name>landfall::StatusStrip</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Reanudar…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>No key, no network, and nothing in the file changes.</source>
        <translation>Sin clave, sin red y sin cambiar nada del archivo.</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>Cluster not known yet</source>
        <translation>Clúster aún desconocido</translation>
    </message>
    <message>
        <source>Pays from %1
%2</source>
        <translation>Paga desde %1
%2</translation>
    </message>
    <message>
        <source>As of %1: %2</source>
        <translation>A fecha de %1: %2</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Endpoint: %1</source>
        <translation>Nodo: %1</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Recuperando</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>Pausando</translation>
    </message>
    <message>
        <source>Sending, rate-limited</source>
        <translation>Enviando, con límite</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Enviando</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>En cuarentena</translation>
    </message>
    <message>
        <source>In flight, not from here</source>
        <translation>En curso, no desde aquí</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactivo</translation>
    </message>
    <message>
        <source>Signs nothing more for the runs that you started, and lets what is in flight settle</source>
        <translation>No firma nada más para las remesas que usted inició y deja que se resuelva lo que está en curso</translation>
    </message>
    <message>
        <source>Choose a wallet</source>
        <translation>Elegir una cartera</translation>
    </message>
    <message>
        <source>Another Landfall is running</source>
        <translation>Otro Landfall en marcha</translation>
    </message>
</context>
<context>
    <name>landfall::TablePage</name>
    <message>
        <source>Transactions</source>
        <translation>Transacciones</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>attempt</source>
        <translation>intento</translation>
    </message>
    <message>
        <source>attempts</source>
        <translation>intentos</translation>
    </message>
    <message>
        <source>The list has changed. Refresh (F5)</source>
        <translation>La lista ha cambiado. Actualizar (F5)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>B&amp;uscar</translation>
    </message>
    <message>
        <source>Refres&amp;h</source>
        <translation>A&amp;ctualizar</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>Listing…</source>
        <translation>Listando…</translation>
    </message>
    <message>
        <source>Nothing has been sent yet</source>
        <translation>Aún no se ha enviado nada</translation>
    </message>
    <message>
        <source>Rows appear here as soon as sending starts.</source>
        <translation>Las filas aparecen aquí en cuanto empieza el envío.</translation>
    </message>
    <message>
        <source>Go to Overview</source>
        <translation>Ir a Resumen</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>No hay coincidencias</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Quitar los filtros</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Exportar %1</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>Save a receipt</source>
        <translation>Guardar un recibo</translation>
    </message>
    <message>
        <source>receipt-%1</source>
        <translation>recibo-%1</translation>
    </message>
    <message>
        <source>A search takes any part of a name or a reference, the start of an address, a signature, an idempotency key, or # and a payment&apos;s number. The run and the state narrow it.</source>
        <translation>La búsqueda admite cualquier parte de un nombre o una referencia, el comienzo de una dirección, una firma, una clave de idempotencia, o # y el número de un pago. La remesa y el estado la acotan.</translation>
    </message>
    <message>
        <source>Save the listed rows, in this order, as a file</source>
        <translation>Guardar en un archivo las filas de la lista, en este orden</translation>
    </message>
    <message>
        <source>Mail merge…</source>
        <translation>Combinar correspondencia…</translation>
    </message>
    <message>
        <source>Save each listed payee&apos;s name, email and total as CSV</source>
        <translation>Guardar como CSV el nombre, el correo y el total de cada beneficiario de la lista</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>Save a file for a mail merge</source>
        <translation>Guardar un archivo para combinar correspondencia</translation>
    </message>
    <message>
        <source>mail-merge</source>
        <translation>correspondencia</translation>
    </message>
</context>
<context>
    <name>landfall::Text</name>
    <message>
        <source>a string</source>
        <translation>una cadena de texto</translation>
    </message>
    <message>
        <source>a number from 0 to 255</source>
        <translation>un número de 0 a 255</translation>
    </message>
    <message>
        <source>%1 takes an amount of %2 such as 1500.25, and &quot;%3&quot; is none.</source>
        <translation>%1 espera un importe de %2, como 1500.25, y &quot;%3&quot; no lo es.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>This run is of program calls, which a payout file cannot hold. Retry its failed calls, or submit corrected ones under new references.</source>
        <translation>Esta remesa es de llamadas a programas, que no caben en un archivo de pagos. Reintente las llamadas fallidas o envíe otras corregidas con referencias nuevas.</translation>
    </message>
    <message>
        <source>Cannot read the sandbox file %1: %2.</source>
        <translation>No se puede leer el archivo del simulador %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not a sandbox file. Move it away, or use another ledger name.</source>
        <translation>%1 no es un archivo del simulador. Muévalo o use otro nombre de libro.</translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation>se cerró la conexión</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>ahora mismo</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>hace %1 min</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>hace %1 h</translation>
    </message>
    <message>
        <source>%1 days ago</source>
        <translation>hace %1 días</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Remesa</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Program call</source>
        <translation>Llamada a programa</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firmada</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Comisión</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 veces)</translation>
    </message>
    <message>
        <source>%1 earlier steps are left out.</source>
        <translation>Se omiten %1 pasos anteriores.</translation>
    </message>
    <message>
        <source>After its fee</source>
        <translation>Tras su comisión</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Mint</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>Memo</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Not after</source>
        <translation>A más tardar</translation>
    </message>
    <message>
        <source>API request</source>
        <translation>Petición a la API</translation>
    </message>
    <message>
        <source>Idempotency key</source>
        <translation>Clave de idempotencia</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Credencial</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Recurso</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>Transacciones</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motivo: %1</translation>
    </message>
    <message>
        <source>Program call %1</source>
        <translation>Llamada a programa %1</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Pago %1</translation>
    </message>
    <message>
        <source>Paid more than once</source>
        <translation>Pagado más de una vez</translation>
    </message>
    <message>
        <source>More than one transaction paid it. The timeline shows how that came about.</source>
        <translation>Lo pagó más de una transacción. La cronología muestra cómo ocurrió.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>On the chain</source>
        <translation>En la cadena</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Transacción</translation>
    </message>
    <message>
        <source>Error class</source>
        <translation>Clase de error</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>A reply settles nothing: only the transaction&apos;s outcome says whether it paid.</source>
        <translation>Una respuesta no resuelve nada: solo el desenlace de la transacción dice si pagó.</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>Y %1 más</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Ejecutada</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Caducada</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Operativo</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>Limitado</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Con fallos</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>Inutilizable</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Sin duplicados</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>duplicado</translation>
    </message>
    <message>
        <source>duplicates</source>
        <translation>duplicados</translation>
    </message>
    <message>
        <source>%1 means %2 on this cluster. Give the other token another name.</source>
        <translation>%1 significa %2 en este clúster. Dé otro nombre al otro token.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Choose another port.</source>
        <translation>No se puede escuchar en el puerto %1: %2. Elija otro puerto.</translation>
    </message>
    <message>
        <source>The request %1 failed: %2</source>
        <translation>La petición %1 falló: %2</translation>
    </message>
    <message>
        <source>The recurring payment %1 is due, and waits: %2</source>
        <translation>El pago periódico %1 ha vencido y espera: %2</translation>
    </message>
    <message>
        <source>Recurring payments are held up: %1</source>
        <translation>Los pagos periódicos están detenidos: %1</translation>
    </message>
    <message>
        <source>its recurring payment was changed</source>
        <translation>su pago periódico se modificó</translation>
    </message>
    <message>
        <source>the recurring payment %1 is active</source>
        <translation>el pago periódico %1 está activo</translation>
    </message>
    <message>
        <source>its period is over</source>
        <translation>su periodo ha terminado</translation>
    </message>
    <message>
        <source>periods of the recurring payment %1 that were skipped: %2</source>
        <translation>periodos omitidos del pago periódico %1: %2</translation>
    </message>
    <message>
        <source>the recurring payment %1 was cancelled</source>
        <translation>el pago periódico %1 se anuló</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>No endpoint gave an answer in %1. Try again.</source>
        <translation>Ningún nodo respondió en %1. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, and cannot be used with the sandbox. Choose another ledger.</source>
        <translation>%1 pertenece a %2 y no se puede usar con el simulador. Elija otro libro.</translation>
    </message>
    <message>
        <source>the amount is missing</source>
        <translation>falta el importe</translation>
    </message>
    <message>
        <source>the amount %1 is negative</source>
        <translation>el importe %1 es negativo</translation>
    </message>
    <message>
        <source>the amount %1 has an exponent, so a spreadsheet may have dropped digits; format the column as text and enter it again</source>
        <translation>el importe %1 tiene exponente, así que una hoja de cálculo puede haber perdido dígitos; dé formato de texto a la columna y escríbalo de nuevo</translation>
    </message>
    <message>
        <source>%1 is not an amount with the decimal mark &quot;%2&quot;</source>
        <translation>%1 no es un importe con el signo decimal &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the amount %1 has another decimal mark than line %2; use one mark throughout</source>
        <translation>el importe %1 tiene un signo decimal distinto del de la línea %2; use el mismo en todo el archivo</translation>
    </message>
    <message>
        <source>the amount %1 has more digits than any asset can hold</source>
        <translation>el importe %1 tiene más dígitos de los que admite cualquier activo</translation>
    </message>
    <message>
        <source>the amount is zero</source>
        <translation>el importe es cero</translation>
    </message>
    <message>
        <source>the address is missing</source>
        <translation>falta la dirección</translation>
    </message>
    <message>
        <source>it has too few or too many characters</source>
        <translation>le faltan o le sobran caracteres</translation>
    </message>
    <message>
        <source>it looks like one from another chain</source>
        <translation>parece de otra cadena</translation>
    </message>
    <message>
        <source>names are not looked up</source>
        <translation>los nombres no se resuelven</translation>
    </message>
    <message>
        <source>it has a space or a line break inside</source>
        <translation>contiene un espacio o un salto de línea</translation>
    </message>
    <message>
        <source>base58 has no %1</source>
        <translation>base58 no tiene %1</translation>
    </message>
    <message>
        <source>character %1 is not a plain letter or digit, though it may look like one</source>
        <translation>el carácter %1 no es una letra ni un dígito corriente, aunque lo parezca</translation>
    </message>
    <message>
        <source>%1 is not a Solana address: %2</source>
        <translation>%1 no es una dirección de Solana: %2</translation>
    </message>
    <message>
        <source>a quote is misplaced or never closes; put the whole cell in quotes, and double each quote inside it</source>
        <translation>hay unas comillas mal puestas o sin cerrar; ponga toda la celda entre comillas y duplique las que contenga</translation>
    </message>
    <message>
        <source>a quote opens here and does not close within the limit of 64 KiB</source>
        <translation>aquí se abren unas comillas que no se cierran dentro del límite de 64 KiB</translation>
    </message>
    <message>
        <source>a quote opens here and never closes</source>
        <translation>aquí se abren unas comillas que nunca se cierran</translation>
    </message>
    <message>
        <source>cannot write the export (%1); check that the disk has room</source>
        <translation>no se puede escribir la exportación (%1); compruebe que hay espacio en el disco</translation>
    </message>
    <message>
        <source>the line holds two addresses; put each on a line of its own</source>
        <translation>la línea contiene dos direcciones; ponga cada una en su propia línea</translation>
    </message>
    <message>
        <source>%1 must be a JSON object</source>
        <translation>%1 debe ser un objeto JSON</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are one field; give only one</source>
        <translation>&quot;%1&quot; y &quot;%2&quot; son el mismo campo; indique solo uno</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>the field %1 is not known here</source>
        <translation>el campo %1 no se reconoce aquí</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; debe ser %2</translation>
    </message>
    <message>
        <source>an account</source>
        <translation>una cuenta</translation>
    </message>
    <message>
        <source>an account from a lookup table cannot sign; give its address</source>
        <translation>una cuenta de una tabla de búsqueda no puede firmar; indique su dirección</translation>
    </message>
    <message>
        <source>an instruction</source>
        <translation>una instrucción</translation>
    </message>
    <message>
        <source>remove the ComputeBudget instruction: Landfall sets the budget and the fee</source>
        <translation>quite la instrucción ComputeBudget: Landfall fija el presupuesto y la comisión</translation>
    </message>
    <message>
        <source>base64 with its padding</source>
        <translation>base64 con su relleno</translation>
    </message>
    <message>
        <source>the line is not JSON; write each call as one object on one line</source>
        <translation>la línea no es JSON; escriba cada llamada como un objeto en una sola línea</translation>
    </message>
    <message>
        <source>a field is given twice</source>
        <translation>hay un campo repetido</translation>
    </message>
    <message>
        <source>the line</source>
        <translation>la línea</translation>
    </message>
    <message>
        <source>a string that is not empty</source>
        <translation>una cadena de texto no vacía</translation>
    </message>
    <message>
        <source>an array of addresses</source>
        <translation>una lista de direcciones</translation>
    </message>
    <message>
        <source>an array of at least one</source>
        <translation>una lista con al menos un elemento</translation>
    </message>
    <message>
        <source>line %1 has the reference &quot;%2&quot; too, with other content</source>
        <translation>la línea %1 también tiene la referencia &quot;%2&quot;, con otro contenido</translation>
    </message>
    <message>
        <source>the file holds no calls</source>
        <translation>el archivo no contiene llamadas</translation>
    </message>
    <message>
        <source>this row above the header may be a payment; move it below the header, or remove it</source>
        <translation>esta fila, encima de la cabecera, puede ser un pago; muévala debajo de la cabecera o quítela</translation>
    </message>
    <message>
        <source>skipped as a title: %1</source>
        <translation>se omite por ser un título: %1</translation>
    </message>
    <message>
        <source>the file holds no payments</source>
        <translation>el archivo no contiene pagos</translation>
    </message>
    <message>
        <source>columns that are not used: %1</source>
        <translation>columnas que no se usan: %1</translation>
    </message>
    <message>
        <source>rows with no mint, such as this one, are paid in SOL</source>
        <translation>las filas sin mint, como esta, se pagan en SOL</translation>
    </message>
    <message>
        <source>the memo has %1 bytes, and the limit is %2</source>
        <translation>el memo tiene %1 bytes, y el límite es %2</translation>
    </message>
    <message>
        <source>the deadline %1 needs a date, a time and a zone, as in 2027-01-31T17:00:00Z</source>
        <translation>el plazo %1 necesita fecha, hora y zona, como en 2027-01-31T17:00:00Z</translation>
    </message>
    <message>
        <source>the amount %1 is in base units, which have no fractions</source>
        <translation>el importe %1 está en unidades base, que no tienen fracciones</translation>
    </message>
    <message>
        <source>the amount %1 is more than the asset can hold</source>
        <translation>el importe %1 supera lo que admite el activo</translation>
    </message>
    <message>
        <source>further problems, not listed: %1</source>
        <translation>otros problemas, no listados: %1</translation>
    </message>
    <message>
        <source>the token type %1 cannot be paid</source>
        <translation>el tipo de token %1 no se puede pagar</translation>
    </message>
    <message>
        <source>the row names both %1 and %2</source>
        <translation>la fila nombra a la vez %1 y %2</translation>
    </message>
    <message>
        <source>the row is for a token, but names no mint</source>
        <translation>la fila es de un token, pero no nombra ningún mint</translation>
    </message>
    <message>
        <source>the file is past the limit of 1,000 different assets</source>
        <translation>el archivo supera el límite de 1000 activos distintos</translation>
    </message>
    <message>
        <source>a quoted cell runs on into what looks like another payment; check the quotes</source>
        <translation>una celda entre comillas se extiende hasta lo que parece otro pago; revise las comillas</translation>
    </message>
    <message>
        <source>the line holds only %1; remove it, or complete the payment</source>
        <translation>la línea solo contiene %1; quítela o complete el pago</translation>
    </message>
    <message>
        <source>the row has only %1 of the file&apos;s %2 cells; it may be cut short</source>
        <translation>la fila solo tiene %1 de las %2 celdas del archivo; puede estar cortada</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the file has %2 columns; put a cell that holds the separator in quotes</source>
        <translation>la fila tiene %1 celdas, pero el archivo tiene %2 columnas; ponga entre comillas la celda que contenga el separador</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>no se puede leer %1: %2</translation>
    </message>
    <message>
        <source>the file is past the limit of 512 MiB; split it</source>
        <translation>el archivo supera el límite de 512 MiB; divídalo</translation>
    </message>
    <message>
        <source>this is a workbook (.xlsx, .xls or .ods) or an archive; save it as CSV</source>
        <translation>esto es una hoja de cálculo (.xlsx, .xls u .ods) o un archivo comprimido; guárdelo como CSV</translation>
    </message>
    <message>
        <source>cannot make a temporary copy of %1: %2</source>
        <translation>no se puede hacer una copia temporal de %1: %2</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>no se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>the line is past the limit of 64 KiB</source>
        <translation>la línea supera el límite de 64 KiB</translation>
    </message>
    <message>
        <source>the file is past the limit of 10,000,000 lines; remove the empty ones</source>
        <translation>el archivo supera el límite de 10 000 000 líneas; quite las vacías</translation>
    </message>
    <message>
        <source>the file is past the limit of 2,000,000 rows; split it</source>
        <translation>el archivo supera el límite de 2 000 000 filas; divídalo</translation>
    </message>
    <message>
        <source>The ledger has changed since this plan was made, so nothing was stored. Check the file again.</source>
        <translation>El libro ha cambiado desde que se hizo este plan, así que no se guardó nada. Vuelva a comprobar el archivo.</translation>
    </message>
    <message>
        <source>its row is gone from %1</source>
        <translation>su fila ya no está en %1</translation>
    </message>
    <message>
        <source>a row of the run &quot;%1&quot; took its place</source>
        <translation>una fila de la remesa &quot;%1&quot; ocupó su lugar</translation>
    </message>
    <message>
        <source>its deadline is now %1</source>
        <translation>su plazo es ahora %1</translation>
    </message>
    <message>
        <source>repeats line %1; each is a payment of its own</source>
        <translation>repite la línea %1; cada una es un pago distinto</translation>
    </message>
    <message>
        <source>the deadline has passed for %1, which will fail without being sent</source>
        <translation>ha vencido el plazo de %1; el resultado será un fallo, sin envío</translation>
    </message>
    <message>
        <source>%1 is far from the %2 that this recipient got last time</source>
        <translation>%1 dista mucho de los %2 que este destinatario recibió la última vez</translation>
    </message>
    <message>
        <source>%1 has never been paid, but begins and ends like %2, which has; compare every character</source>
        <translation>nunca se ha pagado a %1, pero empieza y termina como %2, a quien sí; compare todos los caracteres</translation>
    </message>
    <message>
        <source>the recipient is the payer itself</source>
        <translation>el destinatario es el propio pagador</translation>
    </message>
    <message>
        <source>it is non-transferable</source>
        <translation>no es transferible</translation>
    </message>
    <message>
        <source>its issuer has paused it (the pausable extension)</source>
        <translation>su emisor lo ha pausado (extensión pausable)</translation>
    </message>
    <message>
        <source>it has an extension of type %1, which Landfall does not know</source>
        <translation>tiene una extensión de tipo %1, que Landfall no conoce</translation>
    </message>
    <message>
        <source>Landfall knows no %1 on %2; give the mint&apos;s address</source>
        <translation>Landfall no conoce ningún %1 en %2; indique la dirección del mint</translation>
    </message>
    <message>
        <source>%1 is no token&apos;s mint on %2; check the address and the cluster</source>
        <translation>%1 no es el mint de ningún token en %2; revise la dirección y el clúster</translation>
    </message>
    <message>
        <source>the token %1 cannot be paid: %2</source>
        <translation>el token %1 no se puede pagar: %2</translation>
    </message>
    <message>
        <source>the token %1 has a permanent delegate, who can take it back from the recipients</source>
        <translation>el token %1 tiene un delegado permanente, que puede quitárselo a los destinatarios</translation>
    </message>
    <message>
        <source>the payer&apos;s own %1 account is frozen; only the issuer can thaw it</source>
        <translation>la cuenta de %1 del pagador está congelada; solo el emisor puede descongelarla</translation>
    </message>
    <message>
        <source>%1 is no wallet, and cannot pay fees; use another key</source>
        <translation>%1 no es una cartera y no puede pagar comisiones; use otra clave</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>%1 to pay</source>
        <translation>%1 por pagar</translation>
    </message>
    <message>
        <source>%1 in fees and rent</source>
        <translation>%1 en comisiones y renta</translation>
    </message>
    <message>
        <source>%1 that its account must keep</source>
        <translation>%1 que su cuenta debe conservar</translation>
    </message>
    <message>
        <source>%1 for other pending payments</source>
        <translation>%1 para otros pagos pendientes</translation>
    </message>
    <message>
        <source>the payer holds %1 and needs %2 (%3); send at least %4 to %5</source>
        <translation>el pagador tiene %1 y necesita %2 (%3); envíe al menos %4 a %5</translation>
    </message>
    <message>
        <source>the chain has transactions with this ledger&apos;s id that the ledger lacks: it looks like a restored backup. Nothing will be sent, and the payer will be quarantined</source>
        <translation>la cadena tiene transacciones con el identificador de este libro que el libro no tiene: parece una copia de seguridad restaurada. No se enviará nada, y el pagador quedará en cuarentena</translation>
    </message>
    <message>
        <source>the history of %1 begins at slot %2, so Landfall cannot see whether another ledger paid this file before then</source>
        <translation>el historial de %1 empieza en el slot %2, así que Landfall no puede ver si otro libro pagó este archivo antes</translation>
    </message>
    <message>
        <source>the reference &quot;%1&quot; is taken by intent %2, which has other instructions; give this one a reference of its own</source>
        <translation>la referencia &quot;%1&quot; ya es de la orden %2, que tiene otras instrucciones; dé a esta una referencia propia</translation>
    </message>
    <message>
        <source>this is intent %1 of the run &quot;%2&quot;, where it is %3</source>
        <translation>esta es la orden %1 de la remesa &quot;%2&quot;, donde su estado es %3</translation>
    </message>
    <message>
        <source>%1 is a program, not a wallet</source>
        <translation>%1 es un programa, no una cartera</translation>
    </message>
    <message>
        <source>%1 is a token account, not a wallet; its owner is %2</source>
        <translation>%1 es una cuenta de token, no una cartera; su titular es %2</translation>
    </message>
    <message>
        <source>%1 is a token&apos;s mint, not a wallet</source>
        <translation>%1 es el mint de un token, no una cartera</translation>
    </message>
    <message>
        <source>the token account of %1 is frozen; the issuer must thaw it first</source>
        <translation>la cuenta de token de %1 está congelada; el emisor debe descongelarla primero</translation>
    </message>
    <message>
        <source>%1 has no token account, and this token&apos;s new accounts start frozen</source>
        <translation>%1 no tiene cuenta de token, y las cuentas nuevas de este token nacen congeladas</translation>
    </message>
    <message>
        <source>the token account of %1 has been handed to %2, who would get the money</source>
        <translation>la cuenta de token de %1 se ha cedido a %2, que recibiría el dinero</translation>
    </message>
    <message>
        <source>%1 accepts only confidential transfers of this token</source>
        <translation>%1 solo acepta transferencias confidenciales de este token</translation>
    </message>
    <message>
        <source>%1 is too little to open the account of %2, which needs at least %3</source>
        <translation>%1 no basta para abrir la cuenta de %2, que necesita al menos %3</translation>
    </message>
    <message>
        <source>%1 is on the deny list</source>
        <translation>%1 está en la lista de bloqueo</translation>
    </message>
    <message>
        <source>this payment is not sent: another run&apos;s row took its place</source>
        <translation>este pago no se envía: una fila de otra remesa ocupó su lugar</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; already paid %2 of this file on %3</source>
        <translation>la remesa &quot;%1&quot; ya pagó %2 de este archivo el %3</translation>
    </message>
    <message>
        <source>payments that were read back from the chain match %1, which will not be paid again</source>
        <translation>hay pagos leídos de la cadena que coinciden con %1; eso no se pagará de nuevo</translation>
    </message>
    <message>
        <source>give the path of a key file, never the key itself</source>
        <translation>indique la ruta de un archivo de clave, nunca la clave misma</translation>
    </message>
    <message>
        <source>the key file %1</source>
        <translation>el archivo de clave %1</translation>
    </message>
    <message>
        <source>%1 is damaged: its public half does not belong to its secret half</source>
        <translation>%1 está dañado: su mitad pública no corresponde a su mitad secreta</translation>
    </message>
    <message>
        <source>other users can read %1; run chmod 600 on it, or move it to a keystore</source>
        <translation>otros usuarios pueden leer %1; aplíquele chmod 600 o páselo a un almacén de claves</translation>
    </message>
    <message>
        <source>cannot read the keystore %1: %2</source>
        <translation>no se puede leer el almacén de claves %1: %2</translation>
    </message>
    <message>
        <source>the keystore needs %1 MiB of free memory</source>
        <translation>el almacén de claves necesita %1 MiB de memoria libre</translation>
    </message>
    <message>
        <source>a key&apos;s name is one line of 1 to %1 characters, with no space at either end, and is not an address</source>
        <translation>el nombre de una clave es una línea de 1 a %1 caracteres, sin espacios en los extremos, y no es una dirección</translation>
    </message>
    <message>
        <source>a key&apos;s tag is text of at most %1 characters</source>
        <translation>la etiqueta de una clave es un texto de %1 caracteres como máximo</translation>
    </message>
    <message>
        <source>a keystore holds at most %1 keys</source>
        <translation>un almacén contiene como máximo %1 claves</translation>
    </message>
    <message>
        <source>the keystore has a key named &quot;%1&quot; already</source>
        <translation>el almacén ya tiene una clave llamada &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the keystore has this key already, named &quot;%1&quot;</source>
        <translation>el almacén ya tiene esta clave, con el nombre &quot;%1&quot;</translation>
    </message>
    <message>
        <source>wrong passphrase for %1, or the file has been altered</source>
        <translation>contraseña incorrecta para %1, o el archivo ha sido alterado</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>no hay nada en %1</translation>
    </message>
    <message>
        <source>the passphrase file</source>
        <translation>el archivo de la contraseña</translation>
    </message>
    <message>
        <source>the passphrase on descriptor %1</source>
        <translation>la contraseña del descriptor %1</translation>
    </message>
    <message>
        <source>cannot write to the terminal</source>
        <translation>no se puede escribir en el terminal</translation>
    </message>
    <message>
        <source>the passphrase</source>
        <translation>la contraseña</translation>
    </message>
    <message>
        <source>cannot open the folder of %1: %2</source>
        <translation>no se puede abrir la carpeta de %1: %2</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 bytes</source>
        <translation>%1 supera el límite de %2 bytes</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is</source>
        <translation>%1 ya existe, y se dejó como estaba</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>no se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>cannot lock the folder of %1: %2</source>
        <translation>no se puede bloquear la carpeta de %1: %2</translation>
    </message>
    <message>
        <source>the config file %1</source>
        <translation>el archivo de configuración %1</translation>
    </message>
    <message>
        <source>%1 cannot be understood at line %2</source>
        <translation>no se entiende %1 en la línea %2</translation>
    </message>
    <message>
        <source>%1 sets neither json_rpc_url nor keypair_path</source>
        <translation>%1 no define json_rpc_url ni keypair_path</translation>
    </message>
    <message>
        <source>A credential needs a name: one line of up to %1 characters.</source>
        <translation>Una credencial necesita un nombre: una línea de hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>The credential would have expired already. Give a time in the future.</source>
        <translation>La credencial ya habría caducado. Indique una fecha futura.</translation>
    </message>
    <message>
        <source>created the API credential %1</source>
        <translation>creó la credencial de API %1</translation>
    </message>
    <message>
        <source>The old token can last from 0 to %1 hours.</source>
        <translation>El token anterior puede durar de 0 a %1 horas.</translation>
    </message>
    <message>
        <source>%1 has expired or was revoked. Create a new credential.</source>
        <translation>%1 ha caducado o fue revocada. Cree una credencial nueva.</translation>
    </message>
    <message>
        <source>replaced the API credential %1 by %2</source>
        <translation>sustituyó la credencial de API %1 por %2</translation>
    </message>
    <message>
        <source>revoked the API credential %1</source>
        <translation>revocó la credencial de API %1</translation>
    </message>
    <message>
        <source>set the wallets of the API credential %1</source>
        <translation>definió las carteras de la credencial de API %1</translation>
    </message>
    <message>
        <source>The API has no wallet %1. Start the server with its key first.</source>
        <translation>La API no tiene la cartera %1. Inicie primero el servidor con su clave.</translation>
    </message>
    <message>
        <source>This ledger has no such credential. Name it by its id, which begins with key_.</source>
        <translation>Este libro no tiene esa credencial. Indíquela por su identificador, que empieza por key_.</translation>
    </message>
    <message>
        <source>%1 is not a Landfall ledger; it was left untouched. Check the path.</source>
        <translation>%1 no es un libro de Landfall; se dejó intacto. Revise la ruta.</translation>
    </message>
    <message>
        <source>Cannot use the ledger %1: %2. Nothing more was sent. Free some space or mend the disk, then run the same command again.</source>
        <translation>No se puede usar el libro %1: %2. No se envió nada más. Libere espacio o repare el disco, y repita la misma operación.</translation>
    </message>
    <message>
        <source>The ledger %1 is busy: another program is writing to it. Try again.</source>
        <translation>El libro %1 está ocupado: otro programa está escribiendo en él. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Cannot open the ledger %1: %2. Check that its folder exists and that you may write there.</source>
        <translation>No se puede abrir el libro %1: %2. Compruebe que su carpeta existe y que puede escribir en ella.</translation>
    </message>
    <message>
        <source>The ledger %1 reported an error: %2.</source>
        <translation>El libro %1 dio un error: %2.</translation>
    </message>
    <message>
        <source>a bad value in the column %1</source>
        <translation>un valor incorrecto en la columna %1</translation>
    </message>
    <message>
        <source>matched to line %1</source>
        <translation>asociado a la línea %1</translation>
    </message>
    <message>
        <source>This ledger has no payment %1. Nothing changed.</source>
        <translation>Este libro no tiene el pago %1. No cambió nada.</translation>
    </message>
    <message>
        <source>Payment %1 is %2. %3 Nothing changed.</source>
        <translation>El estado del pago %1 es %2. %3 No cambió nada.</translation>
    </message>
    <message>
        <source>Only a failed payment, or a cancelled one that no other row replaced, can be retried.</source>
        <translation>Solo se puede reintentar un pago fallido, o uno anulado al que no sustituyó otra fila.</translation>
    </message>
    <message>
        <source>Payment %1 came through the API. Its service was told that it failed, and may have sent it anew: retry it there. Nothing changed.</source>
        <translation>El pago %1 llegó por la API. A su servicio se le dijo que falló, y puede haberlo enviado de nuevo: reinténtelo allí. No cambió nada.</translation>
    </message>
    <message>
        <source>Only a pending or failed payment can be cancelled.</source>
        <translation>Solo se puede anular un pago pendiente o fallido.</translation>
    </message>
    <message>
        <source>%1 is a folder. Name the ledger&apos;s file.</source>
        <translation>%1 es una carpeta. Indique el archivo del libro.</translation>
    </message>
    <message>
        <source>There is no ledger at %1. Check the path; paying a file creates one.</source>
        <translation>No hay ningún libro en %1. Revise la ruta; al pagar un archivo se crea uno.</translation>
    </message>
    <message>
        <source>%1 exists already. Open it, or choose another name.</source>
        <translation>%1 ya existe. Ábralo o elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 was written by a later version of Landfall (format %2; this one reads up to %3). It was left untouched. Upgrade Landfall.</source>
        <translation>%1 fue escrito por una versión posterior de Landfall (formato %2; esta lee hasta el %3). Se dejó intacto. Actualice Landfall.</translation>
    </message>
    <message>
        <source>it has no identity</source>
        <translation>no tiene identidad</translation>
    </message>
    <message>
        <source>%1 exists already, and a backup never overwrites. Choose another name.</source>
        <translation>%1 ya existe, y una copia de seguridad nunca sobrescribe. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Cannot write the backup %1: %2.</source>
        <translation>No se puede escribir la copia de seguridad %1: %2.</translation>
    </message>
    <message>
        <source>No backup was made. First check that there is room for %1. %2</source>
        <translation>No se hizo ninguna copia. Compruebe primero que hay espacio para %1. %2</translation>
    </message>
    <message>
        <source>%1 is not in quarantine. Someone else may have cleared it.</source>
        <translation>%1 no está en cuarentena. Puede que otra persona la haya liberado.</translation>
    </message>
    <message>
        <source>%1 still has %2. Resolve each first, or give an endpoint that keeps history.</source>
        <translation>%1 aún tiene %2. Resuelva primero cada una, o indique un nodo que conserve historial.</translation>
    </message>
    <message>
        <source>This ledger has no run named &quot;%1&quot;. Its newest runs: %2.</source>
        <translation>Este libro no tiene ninguna remesa llamada &quot;%1&quot;. Las más recientes: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Cannot create %1: %2. Check that the ledger&apos;s folder exists and that you may write there.</source>
        <translation>No se puede crear %1: %2. Compruebe que la carpeta del libro existe y que puede escribir en ella.</translation>
    </message>
    <message>
        <source>The outcome of a transaction is unknown.</source>
        <translation>El desenlace de una transacción es incierto.</translation>
    </message>
    <message>
        <source>it was recorded as paid, and the chain shows that it was not</source>
        <translation>se registró como pagado, y la cadena muestra que no lo fue</translation>
    </message>
    <message>
        <source>This ledger has no transaction %1. Check the signature and the ledger.</source>
        <translation>Este libro no tiene la transacción %1. Revise la firma y el libro.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Name a file somewhere else.</source>
        <translation>No se puede crear la carpeta %1. Indique un archivo en otro lugar.</translation>
    </message>
    <message>
        <source>program call</source>
        <translation>llamada a programa</translation>
    </message>
    <message>
        <source>program calls</source>
        <translation>llamadas a programas</translation>
    </message>
    <message>
        <source>Paid before</source>
        <translation>Pagado antes</translation>
    </message>
    <message>
        <source>%1, the last on %2; not paid again</source>
        <translation>%1, el último el %2; no se paga de nuevo</translation>
    </message>
    <message>
        <source>%1; not paid again</source>
        <translation>%1; no se paga de nuevo</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>%1 matched to payments found on the chain</source>
        <translation>%1 con su equivalente encontrado en la cadena</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>%1; settled before anything new is signed</source>
        <translation>%1; se resuelve antes de firmar nada nuevo</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Incierto</translation>
    </message>
    <message>
        <source>%1; held until the outcome is known</source>
        <translation>%1; en espera hasta conocer el desenlace</translation>
    </message>
    <message>
        <source>Failed before</source>
        <translation>Falló antes</translation>
    </message>
    <message>
        <source>%1; sent again only after a retry</source>
        <translation>%1; solo se envía de nuevo si se reintenta</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Anulado</translation>
    </message>
    <message>
        <source>To cancel</source>
        <translation>Por anular</translation>
    </message>
    <message>
        <source>%1, unpaid and no longer in the file</source>
        <translation>%1, sin pagar y ya fuera del archivo</translation>
    </message>
    <message>
        <source>Takes over</source>
        <translation>Sustituye a</translation>
    </message>
    <message>
        <source>the file is in base units: 1 means %1</source>
        <translation>el archivo está en unidades base: 1 significa %1</translation>
    </message>
    <message>
        <source>the file is in whole units: 1 means 1 %1</source>
        <translation>el archivo está en unidades enteras: 1 significa 1 %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Transfer fee</source>
        <translation>Comisión del token</translation>
    </message>
    <message>
        <source>the token keeps %1; recipients get %2</source>
        <translation>el token retiene %1; los destinatarios reciben %2</translation>
    </message>
    <message>
        <source>Network fees</source>
        <translation>Comisiones de red</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>unos %1</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Renta</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>new token account</source>
        <translation>cuenta de token nueva</translation>
    </message>
    <message>
        <source>new token accounts</source>
        <translation>cuentas de token nuevas</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>%1 now, %2 after</source>
        <translation>%1 ahora, %2 después</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (continúa)</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (nueva)</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Clúster</translation>
    </message>
    <message>
        <source>Payer</source>
        <translation>Pagador</translation>
    </message>
    <message>
        <source>To send</source>
        <translation>Por enviar</translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>nada nuevo</translation>
    </message>
    <message>
        <source>%1 in about %2</source>
        <translation>%1 en aproximadamente %2</translation>
    </message>
    <message>
        <source>what the calls themselves spend is not counted here</source>
        <translation>lo que gasten las propias llamadas no se cuenta aquí</translation>
    </message>
    <message>
        <source>Landfall report: %1</source>
        <translation>Informe de Landfall: %1</translation>
    </message>
    <message>
        <source>Sandbox: this was practice, and no real money moved.</source>
        <translation>Simulador: esto fue una práctica, y no se movió dinero real.</translation>
    </message>
    <message>
        <source>The paying account is in quarantine.</source>
        <translation>La cuenta pagadora está en cuarentena.</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Last settled</source>
        <translation>Último desenlace</translation>
    </message>
    <message>
        <source>Paused because</source>
        <translation>Motivo de la pausa</translation>
    </message>
    <message>
        <source>Ledger id</source>
        <translation>Identificador del libro</translation>
    </message>
    <message>
        <source>Report made</source>
        <translation>Fecha del informe</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Failed and unknown payments</source>
        <translation>Pagos fallidos e inciertos</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Nada.</translation>
    </message>
    <message>
        <source>Decisions by people</source>
        <translation>Decisiones de personas</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Ledger last audited</source>
        <translation>Última auditoría del libro</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>It replaces %1.</source>
        <translation>Sustituye a %1.</translation>
    </message>
    <message>
        <source>%1, decided by %2</source>
        <translation>%1, por decisión de %2</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>Enviada a %1</translation>
    </message>
    <message>
        <source>Sent to %1: %2</source>
        <translation>Enviada a %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The chain&apos;s error: %1</source>
        <translation>Error de la cadena: %1</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>Prueba: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>%1, of which %2 for transactions that failed</source>
        <translation>%1, de los cuales %2 por transacciones fallidas</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>Requiere a una persona</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Finished with failures</source>
        <translation>Terminada con fallos</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Paid, some cancelled</source>
        <translation>Pagada, con anulaciones</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Pagado por</translation>
    </message>
    <message>
        <source>Again by</source>
        <translation>De nuevo por</translation>
    </message>
    <message>
        <source>Built because</source>
        <translation>Motivo de creación</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Decidido por</translation>
    </message>
    <message>
        <source>Overpaid</source>
        <translation>Pagado de más</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>%1 if it lands</source>
        <translation>%1 si se ejecuta</translation>
    </message>
    <message>
        <source>Blockhash</source>
        <translation>Blockhash</translation>
    </message>
    <message>
        <source>%1, of slot %2</source>
        <translation>%1, del slot %2</translation>
    </message>
    <message>
        <source>Last valid height</source>
        <translation>Última altura válida</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>Finalized status</source>
        <translation>Estado definitivo</translation>
    </message>
    <message>
        <source>Status cache</source>
        <translation>Caché de estados</translation>
    </message>
    <message>
        <source>Blocks read</source>
        <translation>Bloques leídos</translation>
    </message>
    <message>
        <source>A person&apos;s word</source>
        <translation>La palabra de una persona</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Primera vez</translation>
    </message>
    <message>
        <source>After expiry</source>
        <translation>Tras caducar</translation>
    </message>
    <message>
        <source>Repacked</source>
        <translation>Reagrupada</translation>
    </message>
    <message>
        <source>After a verdict</source>
        <translation>Tras un veredicto</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>Reintento</translation>
    </message>
    <message>
        <source>No usable answer</source>
        <translation>Sin respuesta útil</translation>
    </message>
    <message>
        <source>Rate limited</source>
        <translation>Límite de frecuencia</translation>
    </message>
    <message>
        <source>Rejected as malformed</source>
        <translation>Rechazo por formato</translation>
    </message>
    <message>
        <source>Rejected by the runtime</source>
        <translation>Rechazo en la ejecución</translation>
    </message>
    <message>
        <source>Ledger created</source>
        <translation>Libro creado</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>Sighted</source>
        <translation>Avistada</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Desenlace incierto</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Reanudado</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>En cuarentena</translation>
    </message>
    <message>
        <source>Quarantine cleared</source>
        <translation>Cuarentena levantada</translation>
    </message>
    <message>
        <source>Outcome corrected</source>
        <translation>Desenlace corregido</translation>
    </message>
    <message>
        <source>Recovered from the chain</source>
        <translation>Recuperado de la cadena</translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation>Ajustes cambiados</translation>
    </message>
    <message>
        <source>After paying</source>
        <translation>Tras pagar</translation>
    </message>
    <message>
        <source>After resuming</source>
        <translation>Tras reanudar</translation>
    </message>
    <message>
        <source>After a console run</source>
        <translation>Tras una remesa en la consola</translation>
    </message>
    <message>
        <source>During API activity</source>
        <translation>Durante la actividad de la API</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>A petición</translation>
    </message>
    <message>
        <source>Against the chain</source>
        <translation>Contra la cadena</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Vigente</translation>
    </message>
    <message>
        <source>Landed with an error</source>
        <translation>Ejecutada con error</translation>
    </message>
    <message>
        <source>Not paid yet. No live transaction carries it.</source>
        <translation>Aún sin pagar. No lo lleva ninguna transacción vigente.</translation>
    </message>
    <message>
        <source>A transaction carries it, and is not final yet.</source>
        <translation>Lo lleva una transacción que aún no es definitiva.</translation>
    </message>
    <message>
        <source>A transaction that carries it is final, without error.</source>
        <translation>Una transacción que lo lleva es definitiva, sin error.</translation>
    </message>
    <message>
        <source>Not paid, and Landfall has stopped trying. A person may retry it.</source>
        <translation>Sin pagar, y Landfall ha dejado de intentarlo. Una persona puede reintentarlo.</translation>
    </message>
    <message>
        <source>It may have been paid. It will not be sent again until that is settled.</source>
        <translation>Puede haberse pagado. No se enviará de nuevo hasta que eso se aclare.</translation>
    </message>
    <message>
        <source>Withdrawn before it was paid.</source>
        <translation>Anulado antes de pagarse.</translation>
    </message>
    <message>
        <source>A node gave its status as finalized.</source>
        <translation>Un nodo dio su estado como definitivo.</translation>
    </message>
    <message>
        <source>A node on the final chain, past the deadline and remembering the transaction&apos;s whole lifetime, had not seen it.</source>
        <translation>Un nodo de la cadena definitiva, pasado el plazo y con memoria de toda la vida de la transacción, no la había visto.</translation>
    </message>
    <message>
        <source>The finalized blocks that could hold it were read.</source>
        <translation>Se leyeron los bloques definitivos que podían contenerla.</translation>
    </message>
    <message>
        <source>There is no proof: a person decided, and accepted the risk.</source>
        <translation>No hay prueba: una persona decidió y aceptó el riesgo.</translation>
    </message>
    <message>
        <source>It is the first transaction for its payments.</source>
        <translation>Es la primera transacción de sus pagos.</translation>
    </message>
    <message>
        <source>The transaction before it was proven to have expired.</source>
        <translation>Se probó que la transacción anterior había caducado.</translation>
    </message>
    <message>
        <source>The transaction before it landed with an error, and paid nobody.</source>
        <translation>La transacción anterior se ejecutó con error y no pagó a nadie.</translation>
    </message>
    <message>
        <source>A person decided that the transaction before it had not paid.</source>
        <translation>Una persona decidió que la transacción anterior no había pagado.</translation>
    </message>
    <message>
        <source>A person asked for a failed or cancelled payment to be tried again.</source>
        <translation>Una persona pidió reintentar un pago fallido o anulado.</translation>
    </message>
    <message>
        <source>It may still land, so its payments will not be signed again.</source>
        <translation>Aún puede ejecutarse, así que sus pagos no se firmarán de nuevo.</translation>
    </message>
    <message>
        <source>Its payments were made.</source>
        <translation>Sus pagos se hicieron.</translation>
    </message>
    <message>
        <source>Its fee was charged, and nobody was paid.</source>
        <translation>Se cobró su comisión, y no se pagó a nadie.</translation>
    </message>
    <message>
        <source>It paid nobody and cost nothing.</source>
        <translation>No pagó a nadie y no costó nada.</translation>
    </message>
    <message>
        <source>Nothing proves that it landed, or that it did not. Its payer signs nothing until that is settled.</source>
        <translation>Nada prueba que se ejecutara, ni que no. Su pagador no firma nada hasta que eso se aclare.</translation>
    </message>
    <message>
        <source>payment</source>
        <translation>pago</translation>
    </message>
    <message>
        <source>payments</source>
        <translation>pagos</translation>
    </message>
    <message>
        <source>transaction</source>
        <translation>transacción</translation>
    </message>
    <message>
        <source>transactions</source>
        <translation>transacciones</translation>
    </message>
    <message>
        <source>a program call</source>
        <translation>una llamada a programa</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>PAID MORE THAN ONCE: %1 (%2 checked).</source>
        <translation>PAGADO MÁS DE UNA VEZ: %1 (revisión de %2).</translation>
    </message>
    <message>
        <source>Cannot write the output (%1). Check that the disk has room.</source>
        <translation>No se puede escribir la salida (%1). Compruebe que hay espacio en el disco.</translation>
    </message>
    <message>
        <source>%1: it lists no later block</source>
        <translation>%1: no lista ningún bloque posterior</translation>
    </message>
    <message>
        <source>%1: the next block that it has does not follow on</source>
        <translation>%1: el siguiente bloque que tiene no es consecutivo</translation>
    </message>
    <message>
        <source>That is no endpoint. Give a URL that starts with https:// or http://, or one of mainnet-beta, devnet, testnet and localhost.</source>
        <translation>Eso no es un nodo. Indique una URL que empiece por https:// o http://, o bien mainnet-beta, devnet, testnet o localhost.</translation>
    </message>
    <message>
        <source>the reply is larger than 64 MiB</source>
        <translation>la respuesta supera los 64 MiB</translation>
    </message>
    <message>
        <source>no reply in %1</source>
        <translation>sin respuesta en %1</translation>
    </message>
    <message>
        <source>the reply has the wrong shape</source>
        <translation>la respuesta no tiene la forma esperada</translation>
    </message>
    <message>
        <source>the reply is not JSON-RPC</source>
        <translation>la respuesta no es JSON-RPC</translation>
    </message>
    <message>
        <source>No endpoint gave an answer (%1). Check the URL and the network, or add another endpoint.</source>
        <translation>Ningún nodo respondió (%1). Revise la URL y la red, o añada otro nodo.</translation>
    </message>
    <message>
        <source>%1 serves %2, but the ledger or the other endpoints belong to %3. Give an endpoint of that cluster, or use another ledger.</source>
        <translation>%1 sirve %2, pero el libro o los demás nodos pertenecen a %3. Indique un nodo de ese clúster o use otro libro.</translation>
    </message>
    <message>
        <source>it serves another cluster</source>
        <translation>sirve otro clúster</translation>
    </message>
    <message>
        <source>The sandbox cannot stand in for %1. Practise on a new ledger.</source>
        <translation>El simulador no puede sustituir a %1. Practique con un libro nuevo.</translation>
    </message>
    <message>
        <source>Cannot use the sandbox file %1: %2. Check the disk, or practise on a new ledger.</source>
        <translation>No se puede usar el archivo del simulador %1: %2. Revise el disco o practique con un libro nuevo.</translation>
    </message>
    <message>
        <source>The sandbox file %1 comes from a later Landfall. Open it with that.</source>
        <translation>El archivo del simulador %1 procede de un Landfall posterior. Ábralo con ese.</translation>
    </message>
    <message>
        <source>the connection was refused</source>
        <translation>se rechazó la conexión</translation>
    </message>
    <message>
        <source>no reply in time</source>
        <translation>sin respuesta a tiempo</translation>
    </message>
    <message>
        <source>the payer has too little of the token</source>
        <translation>el pagador no tiene suficiente de ese token</translation>
    </message>
    <message>
        <source>the payer has too little SOL</source>
        <translation>el pagador no tiene suficiente SOL</translation>
    </message>
    <message>
        <source>the token&apos;s issuer has paused it</source>
        <translation>el emisor del token lo ha pausado</translation>
    </message>
    <message>
        <source>the recipient&apos;s token account is frozen</source>
        <translation>la cuenta de token del destinatario está congelada</translation>
    </message>
    <message>
        <source>the recipient&apos;s token account requires a memo</source>
        <translation>la cuenta de token del destinatario exige un memo</translation>
    </message>
    <message>
        <source>the token account does not exist</source>
        <translation>la cuenta de token no existe</translation>
    </message>
    <message>
        <source>the chain refused it</source>
        <translation>la cadena lo rechazó</translation>
    </message>
    <message>
        <source>it ran out of compute or data budget</source>
        <translation>agotó su presupuesto de cómputo o de datos</translation>
    </message>
    <message>
        <source>the recipient would hold less than the rent minimum</source>
        <translation>el destinatario quedaría por debajo del mínimo de renta</translation>
    </message>
    <message>
        <source>no reply came before the end</source>
        <translation>no llegó respuesta antes del final</translation>
    </message>
    <message>
        <source>its deadline, %1, passed before it was paid</source>
        <translation>su plazo, %1, venció antes de que se pagara</translation>
    </message>
    <message>
        <source>it cannot be built: %1</source>
        <translation>no se puede construir: %1</translation>
    </message>
    <message>
        <source>the instructions of intent %1 are malformed</source>
        <translation>las instrucciones de la orden %1 están mal formadas</translation>
    </message>
    <message>
        <source>the payer&apos;s own token account is frozen or closed</source>
        <translation>la cuenta de token del pagador está congelada o cerrada</translation>
    </message>
    <message>
        <source>%1: the chain charged %2 lamports, and the ledger says %3.</source>
        <translation>%1: la cadena cobró %2 lamports, y el libro dice %3.</translation>
    </message>
    <message>
        <source>%1: the chain&apos;s bytes differ from the ledger&apos;s.</source>
        <translation>%1: los bytes de la cadena difieren de los del libro.</translation>
    </message>
    <message>
        <source>An endpoint refuses v1 transactions, so Landfall goes on with legacy ones.</source>
        <translation>Un nodo rechaza las transacciones v1, así que Landfall continúa con las legacy.</translation>
    </message>
    <message>
        <source>%1 reported it finalized in slot %2.</source>
        <translation>%1 la dio como definitiva en el slot %2.</translation>
    </message>
    <message>
        <source>The payer&apos;s history lists %1, which may have made these payments already, but no endpoint shows that transaction. Try again, or add another endpoint.</source>
        <translation>El historial del pagador lista %1, que puede haber hecho ya estos pagos, pero ningún nodo muestra esa transacción. Inténtelo de nuevo o añada otro nodo.</translation>
    </message>
    <message>
        <source>%1 keeps no history, so Landfall cannot check whether another ledger has paid this file, nor prove that a transaction expired.</source>
        <translation>%1 no conserva historial, así que Landfall no puede comprobar si otro libro ha pagado este archivo, ni probar que una transacción caducó.</translation>
    </message>
    <message>
        <source>The endpoint&apos;s history of the payer ends before it reaches this ledger&apos;s newest transaction, so payments from a later copy of the ledger could go unnoticed.</source>
        <translation>El historial del pagador en el nodo termina antes de llegar a la transacción más reciente de este libro, así que podrían pasar inadvertidos pagos de una copia posterior del libro.</translation>
    </message>
    <message>
        <source>No answer from %1.</source>
        <translation>Sin respuesta de %1.</translation>
    </message>
    <message>
        <source>%1 has no record of it. That proves nothing: a node that has pruned its history says the same.</source>
        <translation>%1 no tiene registro de ella. Eso no prueba nada: un nodo que ha podado su historial dice lo mismo.</translation>
    </message>
    <message>
        <source>%1 keeps no history, and does not remember it. That proves nothing.</source>
        <translation>%1 no conserva historial y no la recuerda. Eso no prueba nada.</translation>
    </message>
    <message>
        <source>%1 shows it in slot %2, which is not final there.</source>
        <translation>%1 la muestra en el slot %2, que allí no es definitivo.</translation>
    </message>
    <message>
        <source>the bytes of transaction %1 are malformed</source>
        <translation>los bytes de la transacción %1 están mal formados</translation>
    </message>
    <message>
        <source>the endpoint refused its transaction as malformed: %1</source>
        <translation>el nodo rechazó su transacción por estar mal formada: %1</translation>
    </message>
    <message>
        <source>a person found that it landed with an error</source>
        <translation>una persona determinó que se ejecutó con error</translation>
    </message>
    <message>
        <source>Paused so that no more fees are spent: %1. Mend that, then resume.</source>
        <translation>En pausa para no gastar más comisiones: %1. Corríjalo y reanude.</translation>
    </message>
    <message>
        <source>The finalized block in slot %1 lists it, so it did not expire, but no endpoint says whether it paid or failed.</source>
        <translation>El bloque definitivo del slot %1 la incluye, así que no caducó, pero ningún nodo dice si pagó o falló.</translation>
    </message>
    <message>
        <source>The block after slot %1 could not be read, and may hold it (%2).</source>
        <translation>El bloque posterior al slot %1 no se pudo leer, y puede contenerla (%2).</translation>
    </message>
    <message>
        <source>its height is wrong</source>
        <translation>su altura es incorrecta</translation>
    </message>
    <message>
        <source>Every finalized block that could execute it was read, from slot %1 to slot %2 (height %3), each linked to the one before, and none lists it.</source>
        <translation>Se leyeron todos los bloques definitivos que podían ejecutarla, del slot %1 al slot %2 (altura %3), cada uno enlazado con el anterior, y ninguno la incluye.</translation>
    </message>
    <message>
        <source>No endpoint says how far the chain has come, so it may still land.</source>
        <translation>Ningún nodo dice hasta dónde ha llegado la cadena, así que aún puede ejecutarse.</translation>
    </message>
    <message>
        <source>It may still land: the last finalized height seen is %1, and block %2 can execute it.</source>
        <translation>Aún puede ejecutarse: la última altura definitiva vista es %1, y el bloque %2 puede ejecutarla.</translation>
    </message>
    <message>
        <source>The block of its blockhash, in slot %1, could not be read (%2).</source>
        <translation>No se pudo leer el bloque de su blockhash, en el slot %1 (%2).</translation>
    </message>
    <message>
        <source>Give your name and a note: both are recorded with the decision.</source>
        <translation>Indique su nombre y una nota: ambos se registran con la decisión.</translation>
    </message>
    <message>
        <source>%1 has changed since you looked at it. Look again before deciding.</source>
        <translation>%1 ha cambiado desde que la consultó. Revísela de nuevo antes de decidir.</translation>
    </message>
    <message>
        <source>If it did not pay, its recipients are recorded as paid and never get their money.</source>
        <translation>Si no pagó, sus destinatarios constarán como pagados y nunca recibirán su dinero.</translation>
    </message>
    <message>
        <source>If it did pay, its recipients will be paid twice.</source>
        <translation>Si pagó, sus destinatarios cobrarán dos veces.</translation>
    </message>
    <message>
        <source>The chain contradicts that verdict. %1 Resolve it as %2.</source>
        <translation>La cadena contradice ese veredicto. %1 Resuélvala como %2.</translation>
    </message>
    <message>
        <source>No proof was in hand, and the risk was accepted. On show:
%1</source>
        <translation>No había prueba, y se aceptó el riesgo. A la vista:
%1</translation>
    </message>
    <message>
        <source>%1: not recorded, and the risk was accepted</source>
        <translation>%1: no se registró, y se aceptó el riesgo</translation>
    </message>
    <message>
        <source>No endpoint was given, so the chain was not asked.</source>
        <translation>No se indicó ningún nodo, así que no se consultó la cadena.</translation>
    </message>
    <message>
        <source>%1 was resolved as not paid, but the chain shows that it paid. The ledger has been corrected.</source>
        <translation>%1 se resolvió como no pagada, pero la cadena muestra que pagó. Se ha corregido el libro.</translation>
    </message>
    <message>
        <source>A transaction was resolved on a person&apos;s word, and the last look before replacing it did not confirm that. Resume with an endpoint that keeps history.</source>
        <translation>Una transacción se resolvió por la palabra de una persona, y la última comprobación antes de sustituirla no lo confirmó. Reanude con un nodo que conserve historial.</translation>
    </message>
    <message>
        <source>%1 is in quarantine, so nothing new is signed for it.</source>
        <translation>%1 está en cuarentena, así que no se firma nada nuevo para ella.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; needs the key of %2.</source>
        <translation>La remesa &quot;%1&quot; necesita la clave de %2.</translation>
    </message>
    <message>
        <source>Paused on request.</source>
        <translation>En pausa a petición.</translation>
    </message>
    <message>
        <source>Paused after the trial payments.</source>
        <translation>En pausa tras los pagos de ensayo.</translation>
    </message>
    <message>
        <source>%1 showed it in slot %2, not yet final.</source>
        <translation>%1 la mostró en el slot %2, aún no definitivo.</translation>
    </message>
    <message>
        <source>an account names lookup table %1, which is not listed</source>
        <translation>una cuenta nombra la tabla de búsqueda %1, que no está en la lista</translation>
    </message>
    <message>
        <source>lookup index %1 is unresolved: table %2 has %3 entries</source>
        <translation>el índice de búsqueda %1 no se resuelve: la tabla %2 tiene %3 entradas</translation>
    </message>
    <message>
        <source>lookup table %1 does not exist or is no longer active</source>
        <translation>la tabla de búsqueda %1 no existe o ya no está activa</translation>
    </message>
    <message>
        <source>%1 would have to sign, but only the payer %2 signs</source>
        <translation>%1 tendría que firmar, pero solo firma el pagador %2</translation>
    </message>
    <message>
        <source>mainnet (REAL MONEY)</source>
        <translation>mainnet (DINERO REAL)</translation>
    </message>
    <message>
        <source>devnet (test money)</source>
        <translation>devnet (dinero de prueba)</translation>
    </message>
    <message>
        <source>testnet (test money)</source>
        <translation>testnet (dinero de prueba)</translation>
    </message>
    <message>
        <source>sandbox (practice, no real money)</source>
        <translation>simulador (práctica, sin dinero real)</translation>
    </message>
    <message>
        <source>custom cluster (genesis %1…)</source>
        <translation>clúster propio (génesis %1…)</translation>
    </message>
    <message>
        <source>it has %1 instructions; the limit is %2</source>
        <translation>tiene %1 instrucciones; el límite es %2</translation>
    </message>
    <message>
        <source>it names %1 accounts; the limit is %2</source>
        <translation>nombra %1 cuentas; el límite es %2</translation>
    </message>
    <message>
        <source>it calls the payer as a program</source>
        <translation>llama al pagador como si fuera un programa</translation>
    </message>
    <message>
        <source>an instruction lists more than 255 accounts</source>
        <translation>una instrucción lista más de 255 cuentas</translation>
    </message>
    <message>
        <source>it takes %1 bytes; the limit of a %2 transaction is %3</source>
        <translation>ocupa %1 bytes; el límite de una transacción %2 es %3</translation>
    </message>
    <message>
        <source>Paid on</source>
        <translation>Pagado el</translation>
    </message>
    <message>
        <source>%1 still has %2. There is no proof for %3:
%4
Try again later or with an endpoint that keeps history, or resolve each first.</source>
        <translation>%1 aún tiene %2. No hay prueba para %3:
%4
Inténtelo más tarde o con un nodo que conserve historial, o resuelva primero cada una.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Line %1, and %2 more like it: %3</source>
        <translation>Línea %1, y %2 más como ella: %3</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Del archivo</translation>
    </message>
    <message>
        <source>The invoice “%1” was paid by two runs</source>
        <translation>Dos remesas pagaron la factura «%1»</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>repetición</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>repeticiones</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>any; a call waits for another only if its line says &quot;after&quot;</source>
        <translation>cualquiera; una llamada solo espera a otra si su línea dice &quot;after&quot;</translation>
    </message>
    <message>
        <source>&quot;after&quot; holds back %1; the others run in any order</source>
        <translation>&quot;after&quot; retiene %1; las demás se ejecutan en cualquier orden</translation>
    </message>
    <message>
        <source>up to %1 if the cluster is busy</source>
        <translation>hasta %1 si el clúster está saturado</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué cambió</translation>
    </message>
    <message>
        <source>Anyone can check a payment on the chain by its signature.</source>
        <translation>Cualquiera puede comprobar un pago en la cadena por su firma.</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>Paid in %1</source>
        <translation>Pagado en %1</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Earlier address</source>
        <translation>Dirección anterior</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Recibo</translation>
    </message>
    <message>
        <source>Payments in %1</source>
        <translation>Pagos de %1</translation>
    </message>
    <message>
        <source>Payments made</source>
        <translation>Pagos realizados</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 for new token accounts</source>
        <translation>%1 por cuentas de token nuevas</translation>
    </message>
    <message>
        <source>Transfer fees</source>
        <translation>Comisiones del token</translation>
    </message>
    <message>
        <source>the token kept %1; recipients got %2</source>
        <translation>el token retuvo %1; los destinatarios recibieron %2</translation>
    </message>
    <message>
        <source>Block time</source>
        <translation>Hora del bloque</translation>
    </message>
    <message>
        <source>the program&apos;s error number %1</source>
        <translation>el error número %1 del programa</translation>
    </message>
    <message>
        <source>instruction %1 failed with %2</source>
        <translation>la instrucción %1 falló con %2</translation>
    </message>
    <message>
        <source>Not all is accounted for (%1 checked).</source>
        <translation>No todo está justificado (%1 comprobados).</translation>
    </message>
    <message>
        <source>No payment was made twice (%1 checked against the chain).</source>
        <translation>Ningún pago se hizo dos veces (%1 comprobados con la cadena).</translation>
    </message>
    <message>
        <source>No payment was made twice, by this ledger&apos;s records (%1 checked).</source>
        <translation>Ningún pago se hizo dos veces, según este libro (%1 comprobados).</translation>
    </message>
    <message>
        <source>INVOICES PAID BY TWO RUNS: %1.</source>
        <translation>FACTURAS PAGADAS POR DOS REMESAS: %1.</translation>
    </message>
    <message>
        <source>Not verified: %1.</source>
        <translation>Sin verificar: %1.</translation>
    </message>
    <message>
        <source>On the chain, and matched to no debt: %1.</source>
        <translation>En la cadena, sin deuda asignada: %1.</translation>
    </message>
    <message>
        <source>Its recipients were regrouped.</source>
        <translation>Sus destinatarios se reagruparon.</translation>
    </message>
    <message>
        <source>That cannot be done while the recurring payment is %1.</source>
        <translation>No se puede hacer mientras el pago periódico está en el estado %1.</translation>
    </message>
    <message>
        <source>A period is being paid. Ask again once it has settled.</source>
        <translation>Se está pagando un periodo. Vuelva a pedirlo cuando se resuelva.</translation>
    </message>
    <message>
        <source>The first due time is fixed once a recurring payment is activated. Set the next one.</source>
        <translation>El primer vencimiento queda fijado al activar un pago periódico. Cambie el siguiente.</translation>
    </message>
    <message>
        <source>The first due time must be in the future.</source>
        <translation>El primer vencimiento debe estar en el futuro.</translation>
    </message>
    <message>
        <source>A recurring payment has no next due time until it is activated. Set the first one.</source>
        <translation>Un pago periódico no tiene siguiente vencimiento hasta que se activa. Cambie el primero.</translation>
    </message>
    <message>
        <source>The next due time must not be before %1.</source>
        <translation>El siguiente vencimiento no puede ser anterior a %1.</translation>
    </message>
    <message>
        <source>Nothing is due until %1.</source>
        <translation>No vence nada hasta %1.</translation>
    </message>
    <message>
        <source>The next period fell due before this one was paid.</source>
        <translation>El periodo siguiente venció antes de pagarse este.</translation>
    </message>
    <message>
        <source>The chain has not yet borne out this machine&apos;s clock, so no period counts as due. Ask again shortly.</source>
        <translation>La cadena aún no ha confirmado el reloj de este equipo, así que ningún periodo cuenta como vencido. Vuelva a pedirlo en breve.</translation>
    </message>
    <message>
        <source>This machine&apos;s clock says %1, and the chain&apos;s says %2. Recurring payments fall due by the earlier of them. Check the clock and the endpoint.</source>
        <translation>El reloj de este equipo marca %1 y el de la cadena, %2. Los pagos periódicos vencen según el más atrasado. Revise el reloj y el nodo.</translation>
    </message>
    <message>
        <source>The recurring payment was changed meanwhile. Ask again.</source>
        <translation>El pago periódico cambió entretanto. Vuelva a pedirlo.</translation>
    </message>
    <message>
        <source>changed the address of %1 from %2 to %3</source>
        <translation>cambió la dirección de %1 de %2 a %3</translation>
    </message>
    <message>
        <source>archived %1</source>
        <translation>archivó %1</translation>
    </message>
    <message>
        <source>The wallet is in quarantine, and takes no new payment until a person clears it.</source>
        <translation>La cartera está en cuarentena y no admite pagos nuevos hasta que una persona la libere.</translation>
    </message>
    <message>
        <source>The key of %1 is not loaded. Start the server with it, or unlock its keystore.</source>
        <translation>La clave de %1 no está cargada. Inicie el servidor con ella o desbloquee su almacén.</translation>
    </message>
    <message>
        <source>A file was paid under the run name %1, which the API needs.</source>
        <translation>Se pagó un archivo con el nombre de remesa %1, que la API necesita.</translation>
    </message>
    <message>
        <source>One of its payments was changed meanwhile. Nothing was done: look at it, and ask again.</source>
        <translation>Uno de sus pagos cambió entretanto. No se hizo nada: revíselo y vuelva a pedirlo.</translation>
    </message>
    <message>
        <source>Before the ledger was restored, this was paid with another wallet, recipient, token, amount or memo, in the transaction %1. Nothing was done.</source>
        <translation>Antes de restaurar el libro, esto se pagó con otra cartera, destinatario, token, importe o memo, en la transacción %1. No se hizo nada.</translation>
    </message>
    <message>
        <source>The chain shows a payment of %1 to %2 that the restored ledger lacked, and that may be this one. Nothing is paid until a person has matched or dismissed it.</source>
        <translation>La cadena muestra un pago de %1 a %2 que faltaba en el libro restaurado y que puede ser este. No se paga nada hasta que una persona lo asigne o lo descarte.</translation>
    </message>
    <message>
        <source>DESTINATION_DENIED: the recipient is on the deny list</source>
        <translation>DESTINATION_DENIED: el destinatario está en la lista de bloqueo</translation>
    </message>
    <message>
        <source>Paused: a payment expired five times running. The endpoint probably does not forward transactions, or the fee is too low for the network&apos;s load. Resume with another endpoint or a higher limit on fees.</source>
        <translation>En pausa: un pago caducó cinco veces seguidas. Es probable que el nodo no reenvíe las transacciones o que la comisión sea demasiado baja para la carga de la red. Reanude con otro nodo o con un límite de comisión más alto.</translation>
    </message>
    <message>
        <source>the instructions of payment %1 are malformed</source>
        <translation>las instrucciones del pago %1 están mal formadas</translation>
    </message>
    <message>
        <source>Paused: the endpoint refuses this kind of transaction (%1). Resume with legacy transactions, or another endpoint.</source>
        <translation>En pausa: el nodo rechaza este tipo de transacción (%1). Reanude con transacciones legacy o con otro nodo.</translation>
    </message>
    <message>
        <source>Every transaction costs at least %1 lamports. Raise the limit on fees.</source>
        <translation>Cada transacción cuesta al menos %1 lamports. Suba el límite de comisión.</translation>
    </message>
    <message>
        <source>The highest fee is less than any transaction costs. Raise it in the sending settings.</source>
        <translation>La comisión máxima es menor que lo que cuesta cualquier transacción. Súbala en los ajustes de envío.</translation>
    </message>
    <message>
        <source>the chain refused it with %1</source>
        <translation>la cadena lo rechazó con %1</translation>
    </message>
    <message>
        <source>%1. The end of its log:
%2</source>
        <translation>%1. El final de su registro:
%2</translation>
    </message>
    <message>
        <source>the recipient&apos;s token account now belongs to someone else</source>
        <translation>la cuenta de token del destinatario pertenece ahora a otra persona</translation>
    </message>
    <message>
        <source>the recipient&apos;s token account now takes only confidential transfers</source>
        <translation>la cuenta de token del destinatario solo admite ahora transferencias confidenciales</translation>
    </message>
    <message>
        <source>the recipient is no longer a wallet, but an account of the program %1</source>
        <translation>el destinatario ya no es una cartera, sino una cuenta del programa %1</translation>
    </message>
    <message>
        <source>the token&apos;s mint was closed or made again, so the amount no longer means what was planned</source>
        <translation>el mint del token se cerró o se creó de nuevo, así que el importe ya no significa lo planificado</translation>
    </message>
    <message>
        <source>the token&apos;s issuer has given it a transfer hook, which Landfall cannot call</source>
        <translation>el emisor del token le ha puesto un gancho de transferencia, que Landfall no puede llamar</translation>
    </message>
    <message>
        <source>the token&apos;s transfer fee is changing</source>
        <translation>la comisión del token está cambiando</translation>
    </message>
    <message>
        <source>the token&apos;s transfer fee rose after the payment was accepted</source>
        <translation>la comisión del token subió después de aceptarse el pago</translation>
    </message>
    <message>
        <source>Payments in %1 are paused: its transfer fee is higher than their plan showed. Pay the file again, to see the new fee and agree to it.</source>
        <translation>Los pagos en %1 están en pausa: su comisión es más alta que la que mostró el plan. Pague de nuevo el archivo para ver la nueva comisión y aceptarla.</translation>
    </message>
    <message>
        <source>Payments in %1 are paused so that no more fees are spent: %2. Mend that, then resume.</source>
        <translation>Los pagos en %1 están en pausa para no gastar más comisiones: %2. Corríjalo y reanude.</translation>
    </message>
    <message>
        <source>the call would leave the payer with some SOL, but less than the rent minimum</source>
        <translation>la llamada dejaría al pagador con algo de SOL, pero menos que el mínimo de renta</translation>
    </message>
    <message>
        <source>the cluster is paying out the epoch&apos;s rewards, and lets no stake account change meanwhile</source>
        <translation>el clúster está pagando las recompensas de la época y entretanto no deja cambiar ninguna cuenta de stake</translation>
    </message>
    <message>
        <source>the cluster has only just started</source>
        <translation>el clúster acaba de arrancar</translation>
    </message>
    <message>
        <source>Nothing can be sent for the moment: %1.</source>
        <translation>Por ahora no se puede enviar nada: %1.</translation>
    </message>
    <message>
        <source>Its transaction would cost at least %1 lamports, and the limit on fees is %2. Raise the limit.</source>
        <translation>Su transacción costaría al menos %1 lamports y el límite de comisión es %2. Suba el límite.</translation>
    </message>
    <message>
        <source>Its transaction would cost more than the highest fee. Raise that in the sending settings.</source>
        <translation>Su transacción costaría más que la comisión máxima. Súbala en los ajustes de envío.</translation>
    </message>
    <message>
        <source>it is to run after the call &quot;%1&quot;, which has not succeeded</source>
        <translation>debe ejecutarse después de la llamada &quot;%1&quot;, que no ha tenido éxito</translation>
    </message>
    <message>
        <source>&quot;after&quot; must be the reference of an earlier line, and none has %1</source>
        <translation>&quot;after&quot; debe ser la referencia de una línea anterior, y ninguna tiene %1</translation>
    </message>
    <message>
        <source>The transfer fee of %1 has changed since the last plan. For %2 still to be sent it is now %3, and was %4. Going ahead agrees to that.</source>
        <translation>La comisión de %1 ha cambiado desde el último plan. Para lo que queda por enviar (%2) es ahora %3, y era %4. Al continuar, la acepta.</translation>
    </message>
    <message>
        <source>agreed to a new transfer fee of %1, for %2</source>
        <translation>aceptó una nueva comisión del token de %1, para %2</translation>
    </message>
    <message>
        <source>the token&apos;s transfer fee takes all of %1, so the recipient gets nothing</source>
        <translation>la comisión del token se lleva entero el importe de %1, así que el destinatario no recibe nada</translation>
    </message>
    <message>
        <source>This leaves the payer with no SOL at all. To end at exactly zero it offers no priority fee, which a busy cluster may pass over.</source>
        <translation>Esto deja al pagador sin nada de SOL. Para acabar justo en cero no ofrece comisión de prioridad, y un clúster saturado puede ignorarlo.</translation>
    </message>
    <message>
        <source>A wallet must keep its rent minimum, or end with nothing at all. To empty this one, pay exactly %1 in all.</source>
        <translation>Una cartera debe conservar su mínimo de renta o quedarse sin nada. Para vaciar esta, pague exactamente %1 en total.</translation>
    </message>
    <message>
        <source>it has a transfer hook, whose extra accounts Landfall does not supply</source>
        <translation>tiene un gancho de transferencia, cuyas cuentas adicionales Landfall no aporta</translation>
    </message>
    <message>
        <source>the file adds up to %1, which is over the limit of %2</source>
        <translation>el archivo suma %1, más que el límite de %2</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2</source>
        <translation>%1 supera el límite de %2</translation>
    </message>
    <message>
        <source>no key exists for %1: it is mistyped, or it is a program&apos;s address. For a program&apos;s vault, allow addresses without a key</source>
        <translation>no existe clave para %1: está mal escrita o es la dirección de un programa. Para la bóveda de un programa, permita las direcciones sin clave</translation>
    </message>
    <message>
        <source>%1 is an account of the program %2, not a wallet; if that is meant, allow addresses without a key</source>
        <translation>%1 es una cuenta del programa %2, no una cartera; si es lo que quiere, permita las direcciones sin clave</translation>
    </message>
    <message>
        <source>it has the %1 extension, so wallets show other amounts than are sent; write the amounts in base units</source>
        <translation>tiene la extensión %1, así que las carteras muestran importes distintos de los enviados; escriba los importes en unidades base</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>excluida: %1</translation>
    </message>
    <message>
        <source>%1 amounts are rounded down to what the asset can hold, of which this is the first</source>
        <translation>%1 importes se redondean a la baja a lo que admite el activo; este es el primero</translation>
    </message>
    <message>
        <source>the amount is rounded down to what the asset can hold</source>
        <translation>el importe se redondea a la baja a lo que admite el activo</translation>
    </message>
    <message>
        <source>the row is skipped, as its amount rounds down to zero</source>
        <translation>la fila se omite porque su importe se redondea a cero</translation>
    </message>
    <message>
        <source>the transfer fee of %1 is added on top, so that each recipient gets the amount in the file</source>
        <translation>se suma la comisión de %1, para que cada destinatario reciba el importe del archivo</translation>
    </message>
    <message>
        <source>no token in this file has a transfer fee, so nothing is added on top</source>
        <translation>ningún token de este archivo tiene comisión, así que no se suma nada</translation>
    </message>
    <message>
        <source>with its transfer fee, the amount is more than the asset can hold</source>
        <translation>con su comisión, el importe supera lo que admite el activo</translation>
    </message>
    <message>
        <source>this mint is wrapped SOL: recipients get a token, and not SOL that they can spend; to pay SOL, write SOL in place of the mint</source>
        <translation>este mint es SOL envuelto: los destinatarios reciben un token, no SOL que puedan gastar; para pagar SOL, escriba SOL en lugar del mint</translation>
    </message>
    <message>
        <source>the payer has no associated token account for %1, and Landfall pays from no other; if the tokens are in another account of the payer, move them there</source>
        <translation>el pagador no tiene cuenta de token asociada para %1, y Landfall no paga desde ninguna otra; si los tokens están en otra cuenta del pagador, muévalos a esa</translation>
    </message>
    <message>
        <source>the file says devnet or testnet, but this is mainnet, where the money is real</source>
        <translation>el archivo dice devnet o testnet, pero esto es mainnet, donde el dinero es real</translation>
    </message>
    <message>
        <source>wallets show this token times %1, so the %2 that is sent will show as about %3</source>
        <translation>las carteras muestran este token multiplicado por %1, así que un envío de %2 se verá como unos %3</translation>
    </message>
    <message>
        <source>wallets add interest to this token, so they will show another amount than the %1 that is sent</source>
        <translation>las carteras suman intereses a este token, así que mostrarán un importe distinto del enviado, %1</translation>
    </message>
    <message>
        <source>the file names no asset, so SOL is paid, but this ledger has only ever paid %1; if that is meant again, name it</source>
        <translation>el archivo no indica ningún activo, así que se paga SOL, pero este libro solo ha pagado %1; si vuelve a ser ese, indíquelo</translation>
    </message>
    <message>
        <source>these amounts are whole numbers, and far more than the payer holds; if the file is in base units, say so</source>
        <translation>estos importes son enteros y muy superiores al saldo del pagador; si el archivo está en unidades base, indíquelo</translation>
    </message>
    <message>
        <source>the reference &quot;%1&quot; is on line %2 too; check that it is not one invoice, entered twice</source>
        <translation>la referencia &quot;%1&quot; está también en la línea %2; compruebe que no sea una misma factura anotada dos veces</translation>
    </message>
    <message>
        <source>%1 is nearly the same as %2 on line %3; one may be damaged, so compare every character</source>
        <translation>%1 es casi igual que %2, de la línea %3; una puede estar dañada, así que compare cada carácter</translation>
    </message>
    <message>
        <source>%1 has never been paid, but is nearly the same as %2, which has; it may be damaged, so compare every character</source>
        <translation>nunca se ha pagado a %1, pero es casi igual que %2, a la que sí; puede estar dañada, así que compare cada carácter</translation>
    </message>
    <message>
        <source>%1 is all in one case and has no account, so a program has probably changed its case; get the address again from its owner</source>
        <translation>%1 está toda en mayúsculas o en minúsculas y no tiene cuenta, así que es probable que un programa la haya alterado; pida de nuevo la dirección a su titular</translation>
    </message>
    <message>
        <source>%1 is the incinerator, which destroys what it gets; remove the row</source>
        <translation>%1 es el incinerador, que destruye lo que recibe; quite la fila</translation>
    </message>
    <message>
        <source>%1 has no private key, and is paid only because that is allowed; only a program can ever move the money</source>
        <translation>%1 no tiene clave privada y solo se paga porque se ha permitido; únicamente un programa podrá mover el dinero</translation>
    </message>
    <message>
        <source>no key exists for %1, and it is not among the addresses without a key that were named</source>
        <translation>no existe clave para %1, y no está entre las direcciones sin clave que se indicaron</translation>
    </message>
    <message>
        <source>These very rows have been paid, wholly or in part, from another ledger (%1): see transaction %2. Carry on in that ledger, or allow repeats to pay them all again.</source>
        <translation>Estas mismas filas se han pagado, del todo o en parte, desde otro libro (%1): vea la transacción %2. Continúe en ese libro, o permita las repeticiones para pagarlas todas otra vez.</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; holds another kind of payments; choose another name</source>
        <translation>la remesa &quot;%1&quot; contiene pagos de otro tipo; elija otro nombre</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; is paid by %2; use that key, or give this run another name</source>
        <translation>la remesa &quot;%1&quot; la paga %2; use esa clave o dé otro nombre a esta remesa</translation>
    </message>
    <message>
        <source>%1 is in quarantine, and pays nothing until a person clears it</source>
        <translation>%1 está en cuarentena y no paga nada hasta que una persona la libere</translation>
    </message>
    <message>
        <source>the reference &quot;%1&quot; is taken by payment %2, which has other instructions; give this one a reference of its own</source>
        <translation>la referencia &quot;%1&quot; ya es del pago %2, que tiene otras instrucciones; dé a este una referencia propia</translation>
    </message>
    <message>
        <source>this is payment %1 of the run &quot;%2&quot;, where it is %3</source>
        <translation>este es el pago %1 de la remesa &quot;%2&quot;, donde está %3</translation>
    </message>
    <message>
        <source>this payment was cancelled and is not sent; retrying payment %1 brings it back</source>
        <translation>este pago se anuló y no se envía; al reintentar el pago %1 se recupera</translation>
    </message>
    <message>
        <source>in all, the file lacks %1 that the run &quot;%2&quot; has sent. If it is that run&apos;s file, read it with the same options as before; if it is a new one, give it another name</source>
        <translation>en total, al archivo le faltan %1 que la remesa &quot;%2&quot; ha enviado. Si es el archivo de esa remesa, léalo con las mismas opciones que antes; si es uno nuevo, dele otro nombre</translation>
    </message>
    <message>
        <source>%1: %2 new, %3 withdrawn</source>
        <translation>%1: %2 nuevos, %3 retirados</translation>
    </message>
    <message>
        <source>%1: %2 new, %3 withdrawn, repeats allowed</source>
        <translation>%1: %2 nuevos, %3 retirados, con repeticiones permitidas</translation>
    </message>
    <message>
        <source>%1 gives the same page of history again and again, so Landfall cannot see what has been paid. Use another endpoint.</source>
        <translation>%1 devuelve una y otra vez la misma página del historial, así que Landfall no puede ver qué se ha pagado. Use otro nodo.</translation>
    </message>
    <message>
        <source>its marker names this debt</source>
        <translation>su marca nombra esta deuda</translation>
    </message>
    <message>
        <source>a person matched it with a payment on the chain</source>
        <translation>una persona le asignó un pago de la cadena</translation>
    </message>
    <message>
        <source>the recovered payment %1 paid none of this ledger&apos;s debts</source>
        <translation>el pago recuperado %1 no pagó ninguna deuda de este libro</translation>
    </message>
    <message>
        <source>payments that were read back from the chain, and then dismissed, are just like %1</source>
        <translation>unos pagos recuperados de la cadena, y luego descartados, coinciden con %1</translation>
    </message>
    <message>
        <source>%1. If they paid those rows, delete the rows; if the rows are still owed, allow repeats</source>
        <translation>%1. Si pagaron esas filas, bórrelas; si aún se deben, permita las repeticiones</translation>
    </message>
    <message>
        <source>%1. Skip the rows that were paid, or allow repeats to pay them again</source>
        <translation>%1. Omita las filas ya pagadas, o permita las repeticiones para pagarlas otra vez</translation>
    </message>
    <message>
        <source>%1. Resume or cancel that run first, or allow repeats if both are owed</source>
        <translation>%1. Reanude o anule antes esa remesa, o permita las repeticiones si se deben ambas</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; of %2 has not settled what this file repeats in %3</source>
        <translation>la remesa &quot;%1&quot; de %2 no ha resuelto lo que este archivo repite en %3</translation>
    </message>
    <message>
        <source>a run named &quot;%1&quot; was last active on %2. If this is that file, name that run. If it is a new one, give it a new name, and allow repeats where the rows are the same</source>
        <translation>una remesa llamada &quot;%1&quot; estuvo activa por última vez el %2. Si este es aquel archivo, indique esa remesa. Si es uno nuevo, dele un nombre nuevo y permita las repeticiones si las filas coinciden</translation>
    </message>
    <message>
        <source>%1 to %2 stood on this line and is %3, but it is gone or changed. For a correction, keep that row and add the difference under a reference of its own; for a new run, give it another name</source>
        <translation>en esta línea había %1 para %2, que está %3, pero ha desaparecido o cambiado. Para corregirlo, conserve esa fila y añada la diferencia con una referencia propia; para una remesa nueva, dele otro nombre</translation>
    </message>
    <message>
        <source>paid</source>
        <translation>pagado</translation>
    </message>
    <message>
        <source>not settled yet</source>
        <translation>aún sin resolver</translation>
    </message>
    <message>
        <source>the call &quot;%1&quot; was sent and is not settled yet, but it is gone from the file. Keep it there until it has an outcome</source>
        <translation>la llamada &quot;%1&quot; se envió y aún no está resuelta, pero ya no está en el archivo. Consérvela ahí hasta que tenga resultado</translation>
    </message>
    <message>
        <source>%1 rows (lines %2)</source>
        <translation>%1 filas (líneas %2)</translation>
    </message>
    <message>
        <source>as did %1 earlier runs</source>
        <translation>igual que %1 remesas anteriores</translation>
    </message>
    <message>
        <source>as did 1 earlier run</source>
        <translation>igual que 1 remesa anterior</translation>
    </message>
    <message>
        <source>%1 may have been paid already: %2</source>
        <translation>puede que ya se hayan pagado %1: %2</translation>
    </message>
    <message>
        <source>the references were taken as staff numbers, which come again every month, since %1 of them were paid before to the same recipients. If they are invoices, they are about to be paid twice: skip the rows that were paid</source>
        <translation>las referencias se tomaron como números de empleado, que se repiten cada mes, porque %1 de ellas ya se pagaron a los mismos destinatarios. Si son facturas, están a punto de pagarse dos veces: omita las filas ya pagadas</translation>
    </message>
    <message>
        <source>left out, as paid before: %1</source>
        <translation>se excluye, por estar ya pagado: %1</translation>
    </message>
    <message>
        <source>the invoice &quot;%1&quot; was paid to this recipient by the run &quot;%2&quot; on %3</source>
        <translation>la factura &quot;%1&quot; se pagó a este destinatario en la remesa &quot;%2&quot; el %3</translation>
    </message>
    <message>
        <source>rows of other runs that failed or were cancelled are replaced by %1, and can no longer be retried</source>
        <translation>las filas fallidas o anuladas de otras remesas quedan sustituidas por %1 y ya no se pueden reintentar</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; still owes the failed payments that are like %2; retry those too, or cancel them</source>
        <translation>la remesa &quot;%1&quot; aún debe los pagos fallidos que son como %2; reinténtelos también o anúlelos</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; waits for a person: %2 on the chain, which this ledger lacked, may have paid its debts. Match or dismiss each.</source>
        <translation>La remesa &quot;%1&quot; espera a una persona: lo hallado en la cadena (%2), que faltaba en este libro, puede haber pagado sus deudas. Asigne o descarte cada pago.</translation>
    </message>
    <message>
        <source>%1 that another run made, and that this ledger lacked, will be repeated</source>
        <translation>se repetirá lo que pagó otra remesa y faltaba en este libro: %1</translation>
    </message>
    <message>
        <source>Payment %1 is not a recovered payment that waits for its debt. Someone may have matched it already. Nothing changed.</source>
        <translation>El pago %1 no es un pago recuperado a la espera de su deuda. Puede que alguien ya lo haya asignado. No cambió nada.</translation>
    </message>
    <message>
        <source>The recovered payment %1 has another recipient, asset or amount than payment %2, and so cannot have paid it. Nothing changed.</source>
        <translation>El pago recuperado %1 tiene otro destinatario, activo o importe que el pago %2, así que no puede haberlo pagado. No cambió nada.</translation>
    </message>
    <message>
        <source>Payment %1 is credited with a transfer of %2 already. Nothing changed.</source>
        <translation>El pago %1 ya tiene asignada una transferencia de %2. No cambió nada.</translation>
    </message>
    <message>
        <source>%1 has changed since this plan was made, so nothing was stored. Check the file again.</source>
        <translation>%1 ha cambiado desde que se hizo este plan, así que no se guardó nada. Vuelva a comprobar el archivo.</translation>
    </message>
    <message>
        <source>Passed over (%1 of this kind): %2</source>
        <translation>Pasado por alto (%1 de este tipo): %2</translation>
    </message>
    <message>
        <source>Passed over: %2</source>
        <translation>Pasado por alto: %2</translation>
    </message>
    <message>
        <source>Payment %1 may be the same debt as payment %2 of the run &quot;%3&quot;, which is paid or on its way. Nothing changed. Cancel the first, and retry the rest. If both are owed, pay it in a new run that allows repeats.</source>
        <translation>El pago %1 puede ser la misma deuda que el pago %2 de la remesa &quot;%3&quot;, que está pagado o en camino. No cambió nada. Anule el primero y reintente el resto. Si se deben ambos, páguelo en una remesa nueva que permita repeticiones.</translation>
    </message>
    <message>
        <source>%1 is a backup of another ledger than %2. Nothing changed. Check both paths.</source>
        <translation>%1 es una copia de un libro distinto de %2. No cambió nada. Revise ambas rutas.</translation>
    </message>
    <message>
        <source>%1 is the ledger itself. Name a backup of it.</source>
        <translation>%1 es el propio libro. Indique una copia suya.</translation>
    </message>
    <message>
        <source>Cannot move %1 to %2: %3.</source>
        <translation>No se puede mover %1 a %2: %3.</translation>
    </message>
    <message>
        <source>No endpoint says how far the chain has come. Check the URL and the network.</source>
        <translation>Ningún nodo dice hasta dónde ha llegado la cadena. Revise la URL y la red.</translation>
    </message>
    <message>
        <source>Payment %1 was only read back from the chain, and is no debt of its own. Pay its file again instead. Nothing changed.</source>
        <translation>El pago %1 solo se leyó de la cadena y no es una deuda propia. Pague de nuevo su archivo. No cambió nada.</translation>
    </message>
    <message>
        <source>The chain has transactions with this ledger&apos;s id that the ledger lacks: it looks like a restored backup. An audit against the chain shows what they paid and records them.</source>
        <translation>La cadena tiene transacciones con el identificador de este libro que faltan en él: parece una copia restaurada. Una auditoría con la cadena muestra qué pagaron y las registra.</translation>
    </message>
    <message>
        <source>The signer of %1 answered too late, so its signatures were thrown away unsent.</source>
        <translation>El firmante de %1 respondió demasiado tarde, así que sus firmas se descartaron sin enviarse.</translation>
    </message>
    <message>
        <source>The signer gave a signature that is not by %1. Nothing was stored or sent. Check its key, then resume.</source>
        <translation>El firmante dio una firma que no es de %1. No se guardó ni se envió nada. Revise su clave y reanude.</translation>
    </message>
    <message>
        <source>No endpoint was given.</source>
        <translation>No se indicó ningún nodo.</translation>
    </message>
    <message>
        <source>no finalized block in or near that slot has its hash</source>
        <translation>ningún bloque finalizado en ese slot o cerca de él tiene su hash</translation>
    </message>
    <message>
        <source>Every endpoint is an archive, and an archive is asked only for proof. Add one that is not.</source>
        <translation>Todos los nodos son de archivo, y a uno de archivo solo se le piden pruebas. Añada uno que no lo sea.</translation>
    </message>
    <message>
        <source>The endpoints file %1 cannot be read: %2.</source>
        <translation>No se puede leer el archivo de nodos %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than 64 KiB, so it is no endpoints file.</source>
        <translation>%1 ocupa más de 64 KiB, así que no es un archivo de nodos.</translation>
    </message>
    <message>
        <source>%1 is no endpoints file. That is JSON, such as {&quot;endpoints&quot;: [{&quot;url&quot;: &quot;https://rpc.example&quot;}]}.</source>
        <translation>%1 no es un archivo de nodos. Debe ser JSON, como {&quot;endpoints&quot;: [{&quot;url&quot;: &quot;https://rpc.example&quot;}]}.</translation>
    </message>
    <message>
        <source>%1, endpoint %2: %3</source>
        <translation>%1, nodo %2: %3</translation>
    </message>
    <message>
        <source>It needs a url, and may have only headers, rate, send_rate and role besides.</source>
        <translation>Necesita url, y solo admite además headers, rate, send_rate y role.</translation>
    </message>
    <message>
        <source>Its %1 must be a whole number from 1 to 1000000.</source>
        <translation>Su %1 debe ser un número entero de 1 a 1000000.</translation>
    </message>
    <message>
        <source>Its role must be general or archive.</source>
        <translation>Su role debe ser general o archive.</translation>
    </message>
    <message>
        <source>Its headers must be names with values in plain ASCII, such as {&quot;x-api-key&quot;: &quot;KEY&quot;}.</source>
        <translation>Sus headers deben ser nombres con valores en ASCII simple, como {&quot;x-api-key&quot;: &quot;KEY&quot;}.</translation>
    </message>
    <message>
        <source>An earlier one has the same URL. Give each URL once.</source>
        <translation>Uno anterior tiene la misma URL. Indique cada URL una sola vez.</translation>
    </message>
    <message>
        <source>It serves %1.</source>
        <translation>Sirve %1.</translation>
    </message>
    <message>
        <source>A call takes %1 ms.</source>
        <translation>Una llamada tarda %1 ms.</translation>
    </message>
    <message>
        <source>A call takes %1 ms, so runs are slow and transactions may expire on the way. Prefer a nearer endpoint.</source>
        <translation>Una llamada tarda %1 ms, así que las remesas son lentas y las transacciones pueden caducar por el camino. Es mejor un nodo más cercano.</translation>
    </message>
    <message>
        <source>This could not be tested (%1).</source>
        <translation>Esto no se pudo probar (%1).</translation>
    </message>
    <message>
        <source>It gives no blocks (%1), so it cannot prove an expiry. With it alone, a lost transaction ends in quarantine. Add an endpoint that keeps history.</source>
        <translation>No da bloques (%1), así que no puede probar una caducidad. Solo con él, una transacción perdida acaba en cuarentena. Añada un nodo que guarde historial.</translation>
    </message>
    <message>
        <source>It keeps every block, so it can prove an outcome of any age.</source>
        <translation>Guarda todos los bloques, así que puede probar un resultado de cualquier antigüedad.</translation>
    </message>
    <message>
        <source>It keeps blocks from slot %1, which is %2 slots back. An older transaction needs an archive to settle or audit.</source>
        <translation>Guarda bloques desde el slot %1, %2 slots atrás. Para resolver o auditar una transacción más antigua hace falta un nodo de archivo.</translation>
    </message>
    <message>
        <source>It gives no accounts or no statuses, even singly, so nothing can be paid through it.</source>
        <translation>No da cuentas o no da estados, ni de uno en uno, así que no se puede pagar nada con él.</translation>
    </message>
    <message>
        <source>It takes lists of full length. %1</source>
        <translation>Admite listas completas. %1</translation>
    </message>
    <message>
        <source>It takes about %1 accounts and %2 statuses in a call, so a large file needs more calls and more time. %3</source>
        <translation>Admite unas %1 cuentas y %2 estados por llamada, así que un archivo grande necesita más llamadas y más tiempo. %3</translation>
    </message>
    <message>
        <source>Calls are kept to %1 a second.</source>
        <translation>Las llamadas se limitan a %1 por segundo.</translation>
    </message>
    <message>
        <source>It did not throttle this test; a run finds its rate by trying.</source>
        <translation>No limitó esta prueba; cada remesa averigua su ritmo probando.</translation>
    </message>
    <message>
        <source>It takes v1 transactions, which hold about three times as many payments for one fee.</source>
        <translation>Admite transacciones v1, que llevan cerca del triple de pagos por una sola comisión.</translation>
    </message>
    <message>
        <source>The cluster has v1 transactions off, so legacy ones are sent.</source>
        <translation>El clúster tiene desactivadas las transacciones v1, así que se envían legacy.</translation>
    </message>
    <message>
        <source>The cluster has v1 transactions on, but this endpoint refuses them. Legacy ones are sent, at about three times the fees.</source>
        <translation>El clúster tiene activadas las transacciones v1, pero este nodo las rechaza. Se envían legacy, con cerca del triple de comisiones.</translation>
    </message>
    <message>
        <source>Its listings show markers, so a restored backup or a file that was paid elsewhere is found quickly.</source>
        <translation>Sus listados muestran las marcas, así que una copia restaurada o un archivo pagado en otro lugar se detectan enseguida.</translation>
    </message>
    <message>
        <source>Its listings can hide markers, so the payer&apos;s transactions are read one by one before paying. That is as safe, and slow for a busy payer.</source>
        <translation>Sus listados pueden ocultar marcas, así que antes de pagar se leen una a una las transacciones del pagador. Es igual de seguro, pero lento si el pagador es muy activo.</translation>
    </message>
    <message>
        <source>It does not list an account&apos;s transactions, so a restored backup or a file that was paid elsewhere goes unnoticed. Add an endpoint that keeps history.</source>
        <translation>No lista las transacciones de una cuenta, así que una copia restaurada o un archivo pagado en otro lugar pasan inadvertidos. Añada un nodo que guarde historial.</translation>
    </message>
    <message>
        <source>It lists no transaction with a memo yet. Until one shows how it lists markers, the payer&apos;s transactions are read one by one.</source>
        <translation>Aún no lista ninguna transacción con memo. Hasta que una muestre cómo lista las marcas, las transacciones del pagador se leen una a una.</translation>
    </message>
    <message>
        <source>Other users can read or change %1, and it may hold keys. Make it private.</source>
        <translation>Otros usuarios pueden leer o cambiar %1, y puede contener claves. Hágalo privado.</translation>
    </message>
    <message>
        <source>%1: the chain charged another fee than the ledger says.</source>
        <translation>%1: la cadena cobró una comisión distinta de la que dice el libro.</translation>
    </message>
    <message>
        <source>There is no proof for that verdict.
%1
%2 Add an endpoint that keeps history, or accept the risk.</source>
        <translation>No hay prueba de ese veredicto.
%1
%2 Añada un nodo que guarde historial o acepte el riesgo.</translation>
    </message>
    <message>
        <source>%1 is still in flight, and needs no verdict. Resuming settles it.</source>
        <translation>%1 sigue en curso y no necesita veredicto. Se resuelve al reanudar.</translation>
    </message>
    <message>
        <source>%1 is settled already, as %2. An audit against the chain corrects an outcome that is wrong.</source>
        <translation>%1 ya está resuelta, como %2. Una auditoría con la cadena corrige un resultado erróneo.</translation>
    </message>
    <message>
        <source>The ledger still lacks %1 from the chain, and would pay those people again. Record them with an audit against the chain, or accept the risk.</source>
        <translation>Al libro aún le faltan %1 de la cadena, y volvería a pagar a esas personas. Regístrelas con una auditoría con la cadena o acepte el riesgo.</translation>
    </message>
    <message>
        <source>%2 is in quarantine, because the outcome of at least one transaction is unknown. Of the first, %1:
%3</source>
        <translation>%2 está en cuarentena porque se desconoce el resultado de al menos una transacción. De la primera, %1:
%3</translation>
    </message>
    <message>
        <source>Found on the chain: %1.</source>
        <translation>Hallada en la cadena: %1.</translation>
    </message>
    <message>
        <source>It is now proven to have expired, and waits for a person to say so. %1</source>
        <translation>Ya está probado que caducó, y espera a que una persona lo declare. %1</translation>
    </message>
    <message>
        <source>An endpoint&apos;s history puts it in slot %1. History can be stale, and that block could not be read (%2).</source>
        <translation>El historial de un nodo la sitúa en el slot %1. El historial puede estar desfasado, y ese bloque no se pudo leer (%2).</translation>
    </message>
    <message>
        <source>An endpoint&apos;s history puts it in slot %1, but that finalized block does not hold it.</source>
        <translation>El historial de un nodo la sitúa en el slot %1, pero ese bloque finalizado no la contiene.</translation>
    </message>
    <message>
        <source>%1 gave the finalized block in slot %2, which holds it.</source>
        <translation>%1 dio el bloque finalizado del slot %2, que la contiene.</translation>
    </message>
    <message>
        <source>that slot is not final yet</source>
        <translation>ese slot aún no es definitivo</translation>
    </message>
    <message>
        <source>the mark in %1 may stand for thousands or for decimals, and no other amount settles it; choose the decimal mark</source>
        <translation>el signo de %1 puede indicar miles o decimales, y ningún otro importe lo aclara; elija el separador decimal</translation>
    </message>
    <message>
        <source>the file has no one column &quot;%1&quot;; give its heading or its number, from 1</source>
        <translation>el archivo no tiene una única columna &quot;%1&quot;; indique su encabezado o su número, desde 1</translation>
    </message>
    <message>
        <source>one amount was given for every row, but column %1 holds amounts too; leave one of them out</source>
        <translation>se indicó un importe para todas las filas, pero la columna %1 también tiene importes; quite uno de los dos</translation>
    </message>
    <message>
        <source>the decimal mark must be a dot or a comma</source>
        <translation>el separador decimal debe ser un punto o una coma</translation>
    </message>
    <message>
        <source>the amount for every row: %1</source>
        <translation>el importe para todas las filas: %1</translation>
    </message>
    <message>
        <source>the file says %1, but %2 was chosen</source>
        <translation>el archivo dice %1, pero se eligió %2</translation>
    </message>
    <message>
        <source>%1 may be part of the payment, but its column has no heading; add a header, or say what each column holds</source>
        <translation>%1 puede formar parte del pago, pero su columna no tiene encabezado; añada uno o indique qué contiene cada columna</translation>
    </message>
    <message>
        <source>the encoding &quot;%1&quot; is not known; try UTF-8, UTF-16LE or windows-1252</source>
        <translation>no se conoce la codificación &quot;%1&quot;; pruebe UTF-8, UTF-16LE o windows-1252</translation>
    </message>
    <message>
        <source>the line holds a NUL character; remove it, or if the file is UTF-16, choose the encoding UTF-16LE</source>
        <translation>la línea contiene un carácter NUL; quítelo o, si el archivo es UTF-16, elija la codificación UTF-16LE</translation>
    </message>
    <message>
        <source>this is not %1 text; save the file as UTF-8, or choose its encoding, such as windows-1252</source>
        <translation>esto no es texto %1; guarde el archivo como UTF-8 o elija su codificación, por ejemplo windows-1252</translation>
    </message>
    <message>
        <source>the file is past the limit of 5,000,000 filled cells; split it, or save it as CSV</source>
        <translation>el archivo supera el límite de 5.000.000 de celdas con contenido; divídalo o guárdelo como CSV</translation>
    </message>
    <message>
        <source>the file is past the limit of 1,000 columns; remove the ones on the right</source>
        <translation>el archivo supera el límite de 1000 columnas; quite las de la derecha</translation>
    </message>
    <message>
        <source>a cell is past the limit of 64 KiB</source>
        <translation>una celda supera el límite de 64 KiB</translation>
    </message>
    <message>
        <source>the workbook is past the limit of 512 MiB unpacked; split it, or save it as CSV</source>
        <translation>el libro de cálculo supera el límite de 512 MiB sin comprimir; divídalo o guárdelo como CSV</translation>
    </message>
    <message>
        <source>this is not valid JSON; check the commas, quotes and brackets here</source>
        <translation>esto no es JSON válido; revise aquí las comas, las comillas y los corchetes</translation>
    </message>
    <message>
        <source>the file holds a second list, %1; keep only the one to pay</source>
        <translation>el archivo contiene una segunda lista, %1; deje solo la que se va a pagar</translation>
    </message>
    <message>
        <source>the field %1 is given twice; keep one</source>
        <translation>el campo %1 aparece dos veces; deje uno</translation>
    </message>
    <message>
        <source>several payments share a line, so line numbers here count the payments, from 1</source>
        <translation>varios pagos comparten línea, así que aquí los números de línea cuentan los pagos, desde 1</translation>
    </message>
    <message>
        <source>the workbook is damaged (%1); open it in a spreadsheet program, and save it again or as CSV</source>
        <translation>el libro de cálculo está dañado (%1); ábralo en un programa de hojas de cálculo y guárdelo de nuevo o como CSV</translation>
    </message>
    <message>
        <source>this archive is no .xlsx or .ods workbook; unpack it, or save the list as .xlsx, .ods or CSV</source>
        <translation>este archivo comprimido no es un libro .xlsx ni .ods; descomprímalo o guarde la lista como .xlsx, .ods o CSV</translation>
    </message>
    <message>
        <source>this is an .xls workbook, or one with a password; save it as .xlsx without a password, or as CSV</source>
        <translation>este es un libro .xls o tiene contraseña; guárdelo como .xlsx sin contraseña o como CSV</translation>
    </message>
    <message>
        <source>several sheets hold addresses (%1); choose one</source>
        <translation>varias hojas contienen direcciones (%1); elija una</translation>
    </message>
    <message>
        <source>the workbook has no sheet %1; it has %2</source>
        <translation>el libro de cálculo no tiene la hoja %1; tiene %2</translation>
    </message>
    <message>
        <source>no sheet in view holds an address; the workbook has %1</source>
        <translation>ninguna hoja visible contiene una dirección; el libro de cálculo tiene %1</translation>
    </message>
    <message>
        <source>the sheet %1 is read, and not %2</source>
        <translation>se lee la hoja %1, y no %2</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculta)</translation>
    </message>
    <message>
        <source>a sheet was chosen, but this file is no workbook</source>
        <translation>se eligió una hoja, pero este archivo no es un libro de cálculo</translation>
    </message>
    <message>
        <source>the address cell holds what may be a secret key or a seed phrase, which is not shown here; ask for the public address, and tell the owner to move their funds</source>
        <translation>la celda de la dirección contiene lo que puede ser una clave secreta o una frase semilla, que aquí no se muestra; pida la dirección pública y avise al titular de que mueva sus fondos</translation>
    </message>
    <message>
        <source>%1 is not an amount; write a plain number, with no currency or unit but the asset&apos;s own symbol</source>
        <translation>%1 no es un importe; escriba un número simple, sin más moneda ni unidad que el símbolo del propio activo</translation>
    </message>
    <message>
        <source>the number %1 has more than the 15 digits that a spreadsheet keeps; round it, or format the column as text and enter it again</source>
        <translation>el número %1 tiene más de las 15 cifras que conserva una hoja de cálculo; redondéelo, o dé formato de texto a la columna y escríbalo de nuevo</translation>
    </message>
    <message>
        <source>%1 is damaged; correct it, or delete it and save the names and mappings again</source>
        <translation>%1 está dañado; corríjalo, o bórrelo y guarde de nuevo los nombres y las asignaciones</translation>
    </message>
    <message>
        <source>a token&apos;s name is 2 to 20 letters and digits that begin with a letter, and is not SOL, USDC, USDT, PYUSD or a currency</source>
        <translation>el nombre de un token tiene de 2 a 20 letras y cifras, empieza por una letra y no es SOL, USDC, USDT, PYUSD ni una divisa</translation>
    </message>
    <message>
        <source>%1 is the name of %2 already; remove it first</source>
        <translation>%1 ya es el nombre de %2; quítelo antes</translation>
    </message>
    <message>
        <source>the amount %1 has more decimals than the asset&apos;s %2; Landfall never rounds unless it is asked to</source>
        <translation>el importe %1 tiene más decimales que los %2 del activo; Landfall nunca redondea si no se le pide</translation>
    </message>
    <message>
        <source>the amount %1 is more than the asset can hold; if the file is in base units, say so</source>
        <translation>el importe %1 supera lo que admite el activo; si el archivo está en unidades base, indíquelo</translation>
    </message>
    <message>
        <source>the list of columns has &quot;%1&quot;, which is none of recipient, amount, mint, reference, memo, not_after, name and ignore</source>
        <translation>la lista de columnas tiene &quot;%1&quot;, que no es recipient, amount, mint, reference, memo, not_after, name ni ignore</translation>
    </message>
    <message>
        <source>column %1 is taken for the amounts, as the only column of numbers</source>
        <translation>la columna %1 se toma como la de importes, por ser la única con números</translation>
    </message>
    <message>
        <source>no column of amounts was found; head it &quot;amount&quot;, or say which it is and in which asset; or give every row the same amount</source>
        <translation>no se encontró la columna de importes; titúlela &quot;amount&quot; o indique cuál es y en qué activo; o dé el mismo importe a todas las filas</translation>
    </message>
    <message>
        <source>no column of recipients was found; head it &quot;recipient&quot;, or say which it is</source>
        <translation>no se encontró la columna de destinatarios; titúlela &quot;recipient&quot; o indique cuál es</translation>
    </message>
    <message>
        <source>more than one column could be the %1 (%2); say which</source>
        <translation>más de una columna podría ser %1 (%2); indique cuál</translation>
    </message>
    <message>
        <source>the first column counts 1, 2, 3, so it may hold row numbers and not amounts; add a header that says what each column is</source>
        <translation>la primera columna cuenta 1, 2, 3, así que puede contener números de fila y no importes; añada un encabezado que diga qué es cada columna</translation>
    </message>
    <message>
        <source>the columns are read by the mapping that was saved for these headings: %1</source>
        <translation>las columnas se leen con la asignación guardada para estos encabezados: %1</translation>
    </message>
    <message>
        <source>column %1 is hidden, and the payments are read from it; unhide it and check it</source>
        <translation>la columna %1 está oculta y los pagos se leen de ella; muéstrela y revísela</translation>
    </message>
    <message>
        <source>column %1 says %2, which Landfall would not apply; remove the row, or clear the cell to pay the amount now and in full</source>
        <translation>la columna %1 dice %2, que Landfall no aplicaría; quite la fila, o vacíe la celda para pagar el importe ahora y entero</translation>
    </message>
    <message>
        <source>column %1 says %2, which is not Solana; remove the row</source>
        <translation>la columna %1 dice %2, que no es Solana; quite la fila</translation>
    </message>
    <message>
        <source>column %1 says %2, so the row may be paid already or not owed; remove the row, or clear the cell if it is owed</source>
        <translation>la columna %1 dice %2, así que la fila puede estar ya pagada o no deberse; quite la fila, o vacíe la celda si se debe</translation>
    </message>
    <message>
        <source>column %1 does not say yes; remove the row, or have it approved</source>
        <translation>la columna %1 no dice que sí; quite la fila o haga que la aprueben</translation>
    </message>
    <message>
        <source>column %1 holds what looks like a transaction&apos;s signature, so the row may be paid already; remove the row, or clear the cell if it is owed</source>
        <translation>la columna %1 contiene lo que parece la firma de una transacción, así que la fila puede estar ya pagada; quite la fila, o vacíe la celda si se debe</translation>
    </message>
    <message>
        <source>column %1 holds a secret key or a seed phrase, which is not shown here; remove it from the file, and tell the owner to move their funds</source>
        <translation>la columna %1 contiene una clave secreta o una frase semilla, que aquí no se muestra; quítela del archivo y avise al titular de que mueva sus fondos</translation>
    </message>
    <message>
        <source>column %1 says %2, which may change the amount; put what is owed in one column and remove the others, or say which column is the amount</source>
        <translation>la columna %1 dice %2, que puede cambiar el importe; ponga lo que se debe en una columna y quite las demás, o indique cuál es la del importe</translation>
    </message>
    <message>
        <source>column %1 says %2, which may lie ahead, and Landfall would pay now; pay the row on that day, or clear the cell</source>
        <translation>la columna %1 dice %2, que puede ser una fecha futura, y Landfall pagaría ahora; pague la fila ese día o vacíe la celda</translation>
    </message>
    <message>
        <source>column %1 says %2, which may be a memo that the recipient needs; head the column &quot;memo&quot; to send it, or &quot;note&quot; to keep it off the chain</source>
        <translation>la columna %1 dice %2, que puede ser un memo que el destinatario necesita; titule la columna &quot;memo&quot; para enviarlo, o &quot;note&quot; para dejarlo fuera de la cadena</translation>
    </message>
    <message>
        <source>column %1 says %2, and Landfall cannot tell whether that changes the payment; say what the column is, or head it &quot;note&quot; if it changes nothing</source>
        <translation>la columna %1 dice %2, y Landfall no sabe si eso cambia el pago; indique qué es la columna, o titúlela &quot;note&quot; si no cambia nada</translation>
    </message>
    <message>
        <source>the row is hidden or filtered out; unhide it to pay it, or delete it</source>
        <translation>la fila está oculta o filtrada; muéstrela para pagarla o bórrela</translation>
    </message>
    <message>
        <source>the row is struck out; delete it, or remove the line through it if it is owed</source>
        <translation>la fila está tachada; bórrela, o quite el tachado si se debe</translation>
    </message>
    <message>
        <source>column %1 holds a formula with no saved result; open the workbook in a spreadsheet program, and save it</source>
        <translation>la columna %1 contiene una fórmula sin resultado guardado; abra el libro en un programa de hojas de cálculo y guárdelo</translation>
    </message>
    <message>
        <source>column %1 is merged with the row above; unmerge it, and fill in each row</source>
        <translation>la columna %1 está combinada con la fila de arriba; sepárela y rellene cada fila</translation>
    </message>
    <message>
        <source>the asset %1 in column %2 is not SOL, USDC, USDT, PYUSD or a mint&apos;s address; write the mint&apos;s address, or give the mint this name</source>
        <translation>el activo %1 de la columna %2 no es SOL, USDC, USDT, PYUSD ni la dirección de un mint; escriba la dirección del mint o dele este nombre al mint</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; is not SOL, USDC, USDT, PYUSD, a name of your own or a mint&apos;s address</source>
        <translation>el activo &quot;%1&quot; no es SOL, USDC, USDT, PYUSD, un nombre suyo ni la dirección de un mint</translation>
    </message>
    <message>
        <source>%1 says that the amounts are in %2, and Landfall converts nothing; write the amounts in the asset that is paid, and name only that asset</source>
        <translation>%1 dice que los importes están en %2, y Landfall no convierte nada; escriba los importes en el activo que se paga y nombre solo ese activo</translation>
    </message>
    <message>
        <source>%1 says %2, so the amounts may not be plain amounts of the asset; write them out in full, and remove that word</source>
        <translation>%1 dice %2, así que puede que no sean importes simples del activo; escríbalos completos y quite esa palabra</translation>
    </message>
    <message>
        <source>%1 says %2; if the amounts are in base units say so, and otherwise remove that word</source>
        <translation>%1 dice %2; si los importes están en unidades base, indíquelo, y si no, quite esa palabra</translation>
    </message>
    <message>
        <source>%1 says %2, but nothing names the asset to pay, which would be SOL; name it in a column headed &quot;mint&quot;, or choose it</source>
        <translation>%1 dice %2, pero nada indica el activo que se paga, que sería SOL; indíquelo en una columna titulada &quot;mint&quot; o elíjalo</translation>
    </message>
    <message>
        <source>%1 says %2, but %3 would be paid; correct the one that is wrong</source>
        <translation>%1 dice %2, pero se pagaría %3; corrija el que esté mal</translation>
    </message>
    <message>
        <source>the row names no asset, where other rows name a token; write its asset, even if that is SOL</source>
        <translation>la fila no indica activo y otras indican un token; escriba su activo, aunque sea SOL</translation>
    </message>
    <message>
        <source>the amount is written in %1, but the file is read in base units; use one of the two</source>
        <translation>el importe está escrito en %1, pero el archivo se lee en unidades base; use solo una de las dos cosas</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>the title %1</source>
        <translation>el título %1</translation>
    </message>
    <message>
        <source>the name of the sheet or list, %1,</source>
        <translation>el nombre de la hoja o de la lista, %1,</translation>
    </message>
    <message>
        <source>%1 says that the list is paid, withdrawn or locked; remove those words if it is owed now</source>
        <translation>%1 dice que la lista está pagada, retirada o bloqueada; quite esas palabras si se debe ahora</translation>
    </message>
    <message>
        <source>the file&apos;s name says %1, but nothing in it names an asset, so SOL is paid</source>
        <translation>el nombre del archivo dice %1, pero nada en él indica un activo, así que se paga SOL</translation>
    </message>
    <message>
        <source>this row is a total, not a payment; remove it, since only the last row can be a control total</source>
        <translation>esta fila es un total, no un pago; quítela, porque solo la última fila puede ser un total de control</translation>
    </message>
    <message>
        <source>the total of %1 agrees with the rows above it, and is not paid</source>
        <translation>el total de %1 coincide con las filas anteriores y no se paga</translation>
    </message>
    <message>
        <source>the total says %1, but the rows above it add up to %2; a row may be missing or changed</source>
        <translation>el total dice %1, pero las filas anteriores suman %2; puede que una fila falte o haya cambiado</translation>
    </message>
    <message>
        <source>the total is not paid, and could not be checked, since it or an amount above it cannot be read</source>
        <translation>el total no se paga y no se pudo comprobar, porque él o un importe anterior no se puede leer</translation>
    </message>
    <message>
        <source>%1 rows with an amount of zero are skipped, of which this is the first</source>
        <translation>se omiten %1 filas con importe cero; esta es la primera</translation>
    </message>
    <message>
        <source>this row is skipped, as its amount is zero</source>
        <translation>esta fila se omite porque su importe es cero</translation>
    </message>
    <message>
        <source>a cell of this row may be a secret, so it is not kept with the payment</source>
        <translation>una celda de esta fila puede ser un secreto, así que no se guarda con el pago</translation>
    </message>
    <message>
        <source>there is no terminal to ask for the passphrase</source>
        <translation>no hay terminal donde pedir la contraseña</translation>
    </message>
    <message>
        <source>%1 is not a solana-keygen key file (a JSON array of 64 numbers from 0 to 255), nor a wallet&apos;s export of a private key (87 or 88 characters of base58)</source>
        <translation>%1 no es un archivo de clave de solana-keygen (una matriz JSON de 64 números de 0 a 255) ni una clave privada exportada de una cartera (87 u 88 caracteres en base58)</translation>
    </message>
    <message>
        <source>%1 has no key &quot;%2&quot;</source>
        <translation>%1 no tiene la clave &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 is damaged; restore it from a backup</source>
        <translation>%1 está dañado; restáurelo desde una copia</translation>
    </message>
    <message>
        <source>%1 is not a Landfall keystore</source>
        <translation>%1 no es un almacén de claves de Landfall</translation>
    </message>
    <message>
        <source>%1 comes from a later version of Landfall</source>
        <translation>%1 procede de una versión posterior de Landfall</translation>
    </message>
    <message>
        <source>%1 holds a seed phrase, and Landfall derives no keys from one; export the account&apos;s private key from your wallet into a file, or make a key file with solana-keygen recover</source>
        <translation>%1 contiene una frase semilla, y Landfall no deriva claves de ella; exporte desde su cartera la clave privada de la cuenta a un archivo, o cree un archivo de clave con solana-keygen recover</translation>
    </message>
    <message>
        <source>%1 holds an address or half a key; a wallet&apos;s export of a private key has 87 or 88 characters</source>
        <translation>%1 contiene una dirección o media clave; una clave privada exportada de una cartera tiene 87 u 88 caracteres</translation>
    </message>
    <message>
        <source>usb:// names a hardware wallet, which Landfall cannot sign with; pay from a key of its own that you fund from the hardware wallet</source>
        <translation>usb:// indica una cartera física, con la que Landfall no puede firmar; pague con una clave aparte a la que envíe fondos desde la cartera física</translation>
    </message>
    <message>
        <source>prompt:// and ASK make the Solana CLI ask for a seed phrase, which Landfall never does; make a key file with solana-keygen recover, and give that</source>
        <translation>prompt:// y ASK hacen que la CLI de Solana pida una frase semilla, cosa que Landfall nunca hace; cree un archivo de clave con solana-keygen recover e indique ese</translation>
    </message>
    <message>
        <source>that is a seed phrase, and not the path of a key file; export the account&apos;s private key from your wallet into a file, or make a key file with solana-keygen recover</source>
        <translation>eso es una frase semilla, no la ruta de un archivo de clave; exporte desde su cartera la clave privada de la cuenta a un archivo, o cree un archivo de clave con solana-keygen recover</translation>
    </message>
    <message>
        <source>The ledger %1 is damaged (%2). Keep the file, restore a backup, and audit that against the chain before paying.</source>
        <translation>El libro %1 está dañado (%2). Conserve el archivo, restaure una copia y audítela con la cadena antes de pagar.</translation>
    </message>
    <message>
        <source>Another process is sending from %1. Let it finish, or stop it.</source>
        <translation>Otro proceso está enviando desde %1. Deje que termine o deténgalo.</translation>
    </message>
    <message>
        <source>Another process is serving the API from %1. Stop it first.</source>
        <translation>Otro proceso está sirviendo la API desde %1. Deténgalo antes.</translation>
    </message>
    <message>
        <source>The lock file %1 was deleted or replaced, so sending has stopped. Start again, and leave that file in place.</source>
        <translation>El archivo de bloqueo %1 se borró o se sustituyó, así que el envío se ha detenido. Empiece de nuevo y deje ese archivo en su lugar.</translation>
    </message>
    <message>
        <source>%1 has a second hard link, and a sender that used the other name would pay everyone again. Remove the other link. To keep a copy, make a backup.</source>
        <translation>%1 tiene un segundo enlace duro, y un emisor que usara el otro nombre volvería a pagar a todos. Quite el otro enlace. Para guardar un duplicado, haga una copia de seguridad.</translation>
    </message>
    <message>
        <source>%1 is on a network file system, where locks and commits cannot be trusted. Move it to a local disk.</source>
        <translation>%1 está en un sistema de archivos de red, donde los bloqueos y las escrituras no son fiables. Muévalo a un disco local.</translation>
    </message>
    <message>
        <source>The ledger %1 was deleted, moved or replaced while it was open, so sending has stopped. Put it back, with its -wal file. If it is lost, restore a backup and audit that against the chain before paying.</source>
        <translation>El libro %1 se borró, se movió o se sustituyó mientras estaba abierto, así que el envío se ha detenido. Devuélvalo a su lugar, con su archivo -wal. Si se ha perdido, restaure una copia y audítela con la cadena antes de pagar.</translation>
    </message>
    <message>
        <source>An earlier version of Landfall is sending from %1. Let it finish, or stop it, so that the ledger can be upgraded.</source>
        <translation>Una versión anterior de Landfall está enviando desde %1. Deje que termine o deténgala, para poder actualizar el libro.</translation>
    </message>
    <message>
        <source>Payment %1 has changed since you chose it, so nothing was done. Look at it again.</source>
        <translation>El pago %1 ha cambiado desde que lo eligió, así que no se hizo nada. Revíselo de nuevo.</translation>
    </message>
    <message>
        <source>took the deny list from %1</source>
        <translation>tomó la lista de bloqueo de %1</translation>
    </message>
    <message>
        <source>emptied the deny list</source>
        <translation>vació la lista de bloqueo</translation>
    </message>
    <message>
        <source>the row whose place it took turned out to be paid</source>
        <translation>la fila a la que sustituía resultó estar pagada</translation>
    </message>
    <message>
        <source>%1 has a NEW ADDRESS, %2, and was last paid at %3. Ask them, by a way that you have used before, whether it is theirs</source>
        <translation>%1 tiene una DIRECCIÓN NUEVA, %2, y su último pago fue a %3. Pregúntele si es suya, por una vía que ya haya usado antes</translation>
    </message>
    <message>
        <source>against the run &quot;%1&quot;</source>
        <translation>respecto a la remesa &quot;%1&quot;</translation>
    </message>
    <message>
        <source>joiners (%1): %2</source>
        <translation>altas (%1): %2</translation>
    </message>
    <message>
        <source>leavers (%1): %2</source>
        <translation>bajas (%1): %2</translation>
    </message>
    <message>
        <source>changed amounts (%1): %2</source>
        <translation>importes cambiados (%1): %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>the total is %1 more</source>
        <translation>el total sube %1</translation>
    </message>
    <message>
        <source>the total is %1 less</source>
        <translation>el total baja %1</translation>
    </message>
    <message>
        <source>the same people, and the same amounts</source>
        <translation>las mismas personas y los mismos importes</translation>
    </message>
    <message>
        <source>Payment %1 is not a transfer that has been paid, so it has no receipt.</source>
        <translation>El pago %1 no es una transferencia pagada, así que no tiene recibo.</translation>
    </message>
    <message>
        <source>Nothing was paid to %1 in %2.</source>
        <translation>No se pagó nada a %1 en %2.</translation>
    </message>
    <message>
        <source>The sandbox contacts no endpoint.</source>
        <translation>El simulador no contacta con ningún nodo.</translation>
    </message>
    <message>
        <source>A sandbox:// endpoint works only in the sandbox.</source>
        <translation>Un nodo sandbox:// solo funciona en el simulador.</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>%1 transactions</source>
        <translation>%1 transacciones</translation>
    </message>
    <message>
        <source>%1 payments</source>
        <translation>%1 pagos</translation>
    </message>
    <message>
        <source>%1 unknown transactions</source>
        <translation>%1 transacciones desconocidas</translation>
    </message>
    <message>
        <source>1 unknown transaction</source>
        <translation>1 transacción desconocida</translation>
    </message>
    <message>
        <source>custom cluster (%1…)</source>
        <translation>clúster propio (%1…)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A workbook holds only payments. Export this table as CSV or JSON.</source>
        <translation>Una hoja de cálculo solo contiene pagos. Exporte esta tabla como CSV o JSON.</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>Id de cliente</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>a change of the controls</source>
        <translation>un cambio de los controles</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Solicitud</translation>
    </message>
    <message>
        <source>%1 of the ledger %2</source>
        <translation>%1 del libro %2</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Pedido por</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Qué cambiaría</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Waiting, with %1 of %2 approvals</source>
        <translation>En espera, con %1 de %2 aprobaciones</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Aprobada por %1</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Políticas</translation>
    </message>
    <message>
        <source>Approvers</source>
        <translation>Aprobadores</translation>
    </message>
    <message>
        <source>Approvals needed</source>
        <translation>Aprobaciones necesarias</translation>
    </message>
    <message>
        <source>Listed payees</source>
        <translation>Beneficiarios autorizados</translation>
    </message>
    <message>
        <source>Allowance</source>
        <translation>Asignación</translation>
    </message>
    <message>
        <source>Delegate</source>
        <translation>Delegado</translation>
    </message>
    <message>
        <source>%1 signs, and pays the fees and rent</source>
        <translation>%1 firma, y paga las comisiones y la renta</translation>
    </message>
    <message>
        <source>through a provider, with one order for each payment</source>
        <translation>mediante un proveedor, con una orden por cada pago</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Aprobación</translation>
    </message>
    <message>
        <source>%1 will wait for it</source>
        <translation>Quedará en espera: %1</translation>
    </message>
    <message>
        <source>Deposit</source>
        <translation>Ingreso</translation>
    </message>
    <message>
        <source>Network fee</source>
        <translation>Comisión de red</translation>
    </message>
    <message>
        <source>Other withdrawal</source>
        <translation>Otra retirada</translation>
    </message>
    <message>
        <source>Unexplained, in</source>
        <translation>Entrada sin explicar</translation>
    </message>
    <message>
        <source>Unexplained, out</source>
        <translation>Salida sin explicar</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el principio</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Made on</source>
        <translation>Generado el</translation>
    </message>
    <message>
        <source>Opening balance</source>
        <translation>Saldo inicial</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>Ingresos</translation>
    </message>
    <message>
        <source>Payments (%1)</source>
        <translation>Pagos (%1)</translation>
    </message>
    <message>
        <source>Other withdrawals</source>
        <translation>Otras retiradas</translation>
    </message>
    <message>
        <source>Closing balance</source>
        <translation>Saldo final</translation>
    </message>
    <message>
        <source>It agrees with the chain to the last unit.</source>
        <translation>Coincide con la cadena hasta la última unidad.</translation>
    </message>
    <message>
        <source>It does not agree with the chain.</source>
        <translation>No coincide con la cadena.</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Extracto</translation>
    </message>
    <message>
        <source>Order stored</source>
        <translation>Orden guardada</translation>
    </message>
    <message>
        <source>Provider&apos;s id</source>
        <translation>Id del proveedor</translation>
    </message>
    <message>
        <source>Awaiting approval</source>
        <translation>Espera aprobación</translation>
    </message>
    <message>
        <source>The provider&apos;s refusal</source>
        <translation>La negativa del proveedor</translation>
    </message>
    <message>
        <source>Approval requested</source>
        <translation>Aprobación solicitada</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>No aprobado</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Nothing is signed for it until it has been approved.</source>
        <translation>No se firma nada para él hasta que se apruebe.</translation>
    </message>
    <message>
        <source>The provider refused its only attempt, or said that its transfer had failed.</source>
        <translation>El proveedor rechazó su único intento, o dijo que su transferencia había fallado.</translation>
    </message>
    <message>
        <source>REQUESTS THAT THEIR APPROVALS DO NOT BEAR OUT: %1.</source>
        <translation>SOLICITUDES QUE SUS APROBACIONES NO RESPALDAN: %1.</translation>
    </message>
    <message>
        <source>Cannot read the webhooks in %1: %2.</source>
        <translation>No se pueden leer los webhooks de %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not a list of webhooks. Move it away, and add them again.</source>
        <translation>%1 no es una lista de webhooks. Apártelo y añádalos de nuevo.</translation>
    </message>
    <message>
        <source>Cannot write the webhooks to %1: %2.</source>
        <translation>No se pueden escribir los webhooks en %1: %2.</translation>
    </message>
    <message>
        <source>A webhook needs an http or https URL.</source>
        <translation>Un webhook necesita una URL http o https.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are no low balance. Give SOL, USDC or a mint&apos;s address, and an amount in whole tokens.</source>
        <translation>«%1» y «%2» no son un saldo bajo. Indique SOL, USDC o la dirección de un mint, y un importe en tokens enteros.</translation>
    </message>
    <message>
        <source>This ledger has no such webhook. Name it by its id, which begins with wh_.</source>
        <translation>Este libro no tiene ese webhook. Indíquelo por su id, que empieza por wh_.</translation>
    </message>
    <message>
        <source>This ledger has no event %1. If the ledger was restored, start from an older one.</source>
        <translation>Este libro no tiene el evento %1. Si se restauró, empiece por uno anterior.</translation>
    </message>
    <message>
        <source>added the webhook %1, to %2</source>
        <translation>añadió el webhook %1, hacia %2</translation>
    </message>
    <message>
        <source>removed the webhook %1</source>
        <translation>quitó el webhook %1</translation>
    </message>
    <message>
        <source>asked for the events of the webhook %1 to be sent again</source>
        <translation>pidió que se reenviaran los eventos del webhook %1</translation>
    </message>
    <message>
        <source>Webhooks are held up: %1</source>
        <translation>Los webhooks están detenidos: %1</translation>
    </message>
    <message>
        <source>The webhook to %1 takes nothing, and will be tried again: %2</source>
        <translation>El webhook hacia %1 no acepta nada, y se intentará de nuevo: %2</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>sin respuesta en %1</translation>
    </message>
    <message>
        <source>it cannot be reached (%1)</source>
        <translation>no se puede contactar (%1)</translation>
    </message>
    <message>
        <source>it answered with the status %1</source>
        <translation>respondió con el estado %1</translation>
    </message>
    <message>
        <source>Paid: %1. Failed: %2. Cancelled: %3.</source>
        <translation>Pagados: %1. Fallidos: %2. Cancelados: %3.</translation>
    </message>
    <message>
        <source>Payments that were made more than once: %1.</source>
        <translation>Pagos que se hicieron más de una vez: %1.</translation>
    </message>
    <message>
        <source>It holds %1, which is less than %2.</source>
        <translation>Tiene %1, que es menos de %2.</translation>
    </message>
    <message>
        <source>New payments are being turned away, since their accounts cannot be read in time: %1</source>
        <translation>Se están rechazando pagos nuevos, porque sus cuentas no se pueden leer a tiempo: %1</translation>
    </message>
    <message>
        <source>Its client cancelled it.</source>
        <translation>Su cliente lo canceló.</translation>
    </message>
    <message>
        <source>The operator cancelled it.</source>
        <translation>El operador lo canceló.</translation>
    </message>
    <message>
        <source>Only a transfer that is still pending can be cancelled. Follow this one to its outcome.</source>
        <translation>Solo se puede cancelar una transferencia que sigue pendiente. Siga esta hasta su resultado.</translation>
    </message>
    <message>
        <source>A memo on the chain holds up to %1 bytes.</source>
        <translation>Un memo en la cadena admite hasta %1 bytes.</translation>
    </message>
    <message>
        <source>Its deadline has passed already.</source>
        <translation>Su plazo ya ha vencido.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no IP address to listen on.</source>
        <translation>«%1» no es una dirección IP en la que escuchar.</translation>
    </message>
    <message>
        <source>There is no folder %1 for the backups. Create it first.</source>
        <translation>No existe la carpeta %1 para las copias de seguridad. Créela primero.</translation>
    </message>
    <message>
        <source>The ledger could not be backed up, and that will be tried again: %1</source>
        <translation>No se pudo hacer la copia del libro, y se intentará de nuevo: %1</translation>
    </message>
    <message>
        <source>the signing key may not spend from the payer&apos;s token account, as happens when an allowance is used up or revoked</source>
        <translation>la clave que firma no puede gastar de la cuenta de tokens del pagador, como ocurre cuando una asignación se agota o se revoca</translation>
    </message>
    <message>
        <source>A limit on amounts needs an asset, since 100 SOL and 100 USDC are not the same.</source>
        <translation>Un límite de importes necesita un activo, porque 100 SOL y 100 USDC no son lo mismo.</translation>
    </message>
    <message>
        <source>A period is from 1 to %1 hours.</source>
        <translation>Un periodo dura de 1 a %1 horas.</translation>
    </message>
    <message>
        <source>That policy has no rule. Give it a limit, or say what needs approval.</source>
        <translation>Esa política no tiene ninguna regla. Dele un límite, o diga qué necesita aprobación.</translation>
    </message>
    <message>
        <source>An approver needs a name.</source>
        <translation>Un aprobador necesita un nombre.</translation>
    </message>
    <message>
        <source>%1 has the name or the key of another approver. Each needs their own.</source>
        <translation>%1 tiene el nombre o la clave de otro aprobador. Cada uno necesita los suyos.</translation>
    </message>
    <message>
        <source>That would need %1 approvals, with %2 approvers. Nothing could ever be approved.</source>
        <translation>Harían falta %1 aprobaciones, con %2 aprobadores. Nunca se podría aprobar nada.</translation>
    </message>
    <message>
        <source>%1 is more than the policy allows for one payment, which is %2.</source>
        <translation>%1 es más de lo que la política permite en un pago, que es %2.</translation>
    </message>
    <message>
        <source>With this, %1 would be open or paid within %2 hours. The policy allows %3.</source>
        <translation>Con esto habría %1 abiertos o pagados en %2 horas. La política permite %3.</translation>
    </message>
    <message>
        <source>%1 is not among the listed payees, and the policy allows no others.</source>
        <translation>%1 no está entre los beneficiarios autorizados, y la política no permite otros.</translation>
    </message>
    <message>
        <source>This ledger&apos;s controls cannot be read, so nothing is paid. Restore a backup.</source>
        <translation>No se pueden leer los controles de este libro, así que no se paga nada. Restaure una copia de seguridad.</translation>
    </message>
    <message>
        <source>That is not a request for approval, or it is damaged. Ask for it to be exported again.</source>
        <translation>Eso no es una solicitud de aprobación, o está dañada. Pida que la exporten de nuevo.</translation>
    </message>
    <message>
        <source>That is not an approval, or it is damaged. Ask the approver to sign the request again.</source>
        <translation>Eso no es una aprobación, o está dañada. Pida al aprobador que firme la solicitud de nuevo.</translation>
    </message>
    <message>
        <source>%1 has stopped all signing.</source>
        <translation>%1 ha detenido todas las firmas.</translation>
    </message>
    <message>
        <source>Signing may go on.</source>
        <translation>Se puede volver a firmar.</translation>
    </message>
    <message>
        <source>Request %1 asks for approval of %2.</source>
        <translation>La solicitud %1 pide la aprobación de %2.</translation>
    </message>
    <message>
        <source>Request %1 asks for approval of a change of the controls.</source>
        <translation>La solicitud %1 pide la aprobación de un cambio de los controles.</translation>
    </message>
    <message>
        <source>Request %1 was withdrawn, because what it showed has changed. An approval of it is void. Whatever it still held is in a new request.</source>
        <translation>La solicitud %1 se retiró, porque lo que mostraba ha cambiado. Su aprobación queda anulada. Lo que aún retenía está en una solicitud nueva.</translation>
    </message>
    <message>
        <source>Signed request %1 with the key %2.</source>
        <translation>Firmó la solicitud %1 con la clave %2.</translation>
    </message>
    <message>
        <source>Request %1 has all the approvals that it needs.</source>
        <translation>La solicitud %1 tiene todas las aprobaciones que necesita.</translation>
    </message>
    <message>
        <source>Rejected request %1.</source>
        <translation>Rechazó la solicitud %1.</translation>
    </message>
    <message>
        <source>Withdrew request %1.</source>
        <translation>Retiró la solicitud %1.</translation>
    </message>
    <message>
        <source>Request %1 was not approved.</source>
        <translation>La solicitud %1 no se aprobó.</translation>
    </message>
    <message>
        <source>This ledger has no request %1.</source>
        <translation>Este libro no tiene la solicitud %1.</translation>
    </message>
    <message>
        <source>Request %1 is %2 already, and takes nothing more.</source>
        <translation>La solicitud %1 ya tiene el estado %2, y no admite nada más.</translation>
    </message>
    <message>
        <source>That approval is for the ledger %1, and this one is %2.</source>
        <translation>Esa aprobación es para el libro %1, y este es el %2.</translation>
    </message>
    <message>
        <source>That approval is not of request %1 as it is in this ledger. The request that the approver saw had been changed. Export it again.</source>
        <translation>Esa aprobación no es de la solicitud %1 tal como está en este libro. La solicitud que vio el aprobador estaba modificada. Expórtela de nuevo.</translation>
    </message>
    <message>
        <source>The signature of that approval is not by %1, or is not of this request.</source>
        <translation>La firma de esa aprobación no es de %1, o no es de esta solicitud.</translation>
    </message>
    <message>
        <source>%1 is not the key of an approver of this ledger.</source>
        <translation>%1 no es la clave de un aprobador de este libro.</translation>
    </message>
    <message>
        <source>%1 made this request, so somebody else must approve it.</source>
        <translation>%1 hizo esta solicitud, así que debe aprobarla otra persona.</translation>
    </message>
    <message>
        <source>%1 is the key that pays, so it cannot also approve.</source>
        <translation>%1 es la clave que paga, así que no puede aprobar también.</translation>
    </message>
    <message>
        <source>%1 has approved request %2 already.</source>
        <translation>%1 ya ha aprobado la solicitud %2.</translation>
    </message>
    <message>
        <source>Changed the controls: %1</source>
        <translation>Cambió los controles: %1</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; waits for approval of %2.</source>
        <translation>La remesa «%1» espera la aprobación de %2.</translation>
    </message>
    <message>
        <source>This ledger has no approver yet, so nobody can give it.</source>
        <translation>Este libro aún no tiene aprobadores, así que nadie puede darla.</translation>
    </message>
    <message>
        <source>There is no policy for exactly that account, asset and token.</source>
        <translation>No hay ninguna política para exactamente esa cuenta, ese activo y ese token.</translation>
    </message>
    <message>
        <source>There is no approver named %1.</source>
        <translation>No hay ningún aprobador llamado %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, which no request is.</source>
        <translation>%1 ocupa más de %2 MiB, y ninguna solicitud es tan grande.</translation>
    </message>
    <message>
        <source>A delegate can spend only tokens, and this row is in SOL.</source>
        <translation>Un delegado solo puede gastar tokens, y esta fila está en SOL.</translation>
    </message>
    <message>
        <source>A delegate can spend only tokens, and every row is in SOL. Choose the token.</source>
        <translation>Un delegado solo puede gastar tokens, y todas las filas están en SOL. Elija el token.</translation>
    </message>
    <message>
        <source>The owner and the delegate are the same account.</source>
        <translation>El titular y el delegado son la misma cuenta.</translation>
    </message>
    <message>
        <source>The allowance of %1 is %2, and this needs %3. The owner must approve that amount, which replaces what is left.
For Squads, import this message: %4
With a Ledger: %5</source>
        <translation>La asignación de %1 es %2, y esto necesita %3. El titular debe aprobar ese importe, que sustituye a lo que queda.
Para Squads, importe este mensaje: %4
Con un Ledger: %5</translation>
    </message>
    <message>
        <source>the allowance is down to %1. Paying the file again shows the approval that the rest needs</source>
        <translation>la asignación ha bajado a %1. Al pagar el archivo de nuevo se muestra la aprobación que necesita el resto</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>from any account</source>
        <translation>desde cualquier cuenta</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>in any asset</source>
        <translation>en cualquier activo</translation>
    </message>
    <message>
        <source>by the API token &quot;%1&quot;</source>
        <translation>con el token de API «%1»</translation>
    </message>
    <message>
        <source>at most %1 in one payment</source>
        <translation>como máximo %1 en un pago</translation>
    </message>
    <message>
        <source>at most %1 within %2 hours</source>
        <translation>como máximo %1 en %2 horas</translation>
    </message>
    <message>
        <source>listed payees only</source>
        <translation>solo beneficiarios autorizados</translation>
    </message>
    <message>
        <source>approval above %1</source>
        <translation>aprobación por encima de %1</translation>
    </message>
    <message>
        <source>approval for a new address</source>
        <translation>aprobación para una dirección nueva</translation>
    </message>
    <message>
        <source>approval for everything</source>
        <translation>aprobación para todo</translation>
    </message>
    <message>
        <source>Payments %1: %2.</source>
        <translation>Pagos %1: %2.</translation>
    </message>
    <message>
        <source>No longer: %1</source>
        <translation>Ya no: %1</translation>
    </message>
    <message>
        <source>From now on: %1</source>
        <translation>A partir de ahora: %1</translation>
    </message>
    <message>
        <source>%1 (%2) may no longer approve.</source>
        <translation>%1 (%2) ya no puede aprobar.</translation>
    </message>
    <message>
        <source>%1 (%2) may approve.</source>
        <translation>%1 (%2) puede aprobar.</translation>
    </message>
    <message>
        <source>Approvals needed: %2, in place of %1.</source>
        <translation>Aprobaciones necesarias: %2, en lugar de %1.</translation>
    </message>
    <message>
        <source>%1 is no longer a listed payee.</source>
        <translation>%1 ya no es un beneficiario autorizado.</translation>
    </message>
    <message>
        <source>%1 is a listed payee.</source>
        <translation>%1 es un beneficiario autorizado.</translation>
    </message>
    <message>
        <source>the token file</source>
        <translation>el archivo del token</translation>
    </message>
    <message>
        <source>status %1, %2</source>
        <translation>estado %1, %2</translation>
    </message>
    <message>
        <source>A provider&apos;s URL must begin with https, unless it is on this machine, and have no query or login. Its token would otherwise travel in the clear.</source>
        <translation>La URL de un proveedor debe empezar por https, salvo que esté en esta máquina, y no llevar consulta ni usuario. De otro modo su token viajaría sin cifrar.</translation>
    </message>
    <message>
        <source>A provider&apos;s token is one word of plain letters, digits and signs. Check that nothing else came with it.</source>
        <translation>El token de un proveedor es una sola palabra de letras, cifras y signos sencillos. Compruebe que no se ha copiado nada más.</translation>
    </message>
    <message>
        <source>%1 does not give the address of a wallet &quot;%2&quot;: %3. Check the URL and the wallet&apos;s id.</source>
        <translation>%1 no da la dirección de una cartera «%2»: %3. Compruebe la URL y el id de la cartera.</translation>
    </message>
    <message>
        <source>The provider %1 gave no usable answer: %2</source>
        <translation>El proveedor %1 no dio una respuesta útil: %2</translation>
    </message>
    <message>
        <source>The provider %1 does not take the token: %2. No payment has failed for that. Get a new token, then resume.</source>
        <translation>El proveedor %1 no acepta el token: %2. Ningún pago ha fallado por ello. Obtenga un token nuevo y reanude.</translation>
    </message>
    <message>
        <source>The provider pays nothing from this wallet just now: %1. No payment has failed for that. Mend it, then resume.</source>
        <translation>El proveedor no paga nada desde esta cartera por ahora: %1. Ningún pago ha fallado por ello. Corríjalo y reanude.</translation>
    </message>
    <message>
        <source>A provider pays plain transfers. It cannot put a memo on the chain, or make a program call.</source>
        <translation>Un proveedor paga transferencias simples. No puede poner un memo en la cadena ni llamar a un programa.</translation>
    </message>
    <message>
        <source>The provider was not asked, since none is connected for this account.</source>
        <translation>No se preguntó al proveedor, porque no hay ninguno conectado para esta cuenta.</translation>
    </message>
    <message>
        <source>A provider pays from its own wallet, and cannot spend an allowance.</source>
        <translation>Un proveedor paga desde su propia cartera, y no puede gastar una asignación.</translation>
    </message>
    <message>
        <source>%1 has orders under way at a provider. Connect to that provider to settle them.</source>
        <translation>%1 tiene órdenes en curso en un proveedor. Conéctese a ese proveedor para resolverlas.</translation>
    </message>
    <message>
        <source>The provider has orders of this ledger that the ledger lacks: it looks like a restored backup. Clear the account, accepting the risk, and then pay the lost files again, unchanged and under their run names. Their orders are found again, and nothing is sent for them.</source>
        <translation>El proveedor tiene órdenes de este libro que el libro no tiene: parece una copia restaurada. Libere la cuenta, aceptando el riesgo, y pague de nuevo los archivos perdidos, sin cambios y con los mismos nombres. Sus órdenes se vuelven a encontrar, y no se envía nada por ellas.</translation>
    </message>
    <message>
        <source>The provider has orders that the ledger lacks: %1. Only their own files, under their own run names, find them again, and any other file may pay those people twice. Clearing the account means accepting that risk.</source>
        <translation>El proveedor tiene órdenes que el libro no tiene: %1. Solo sus propios archivos, con sus mismos nombres, las encuentran de nuevo, y cualquier otro archivo puede pagar dos veces a esas personas. Liberar la cuenta supone aceptar ese riesgo.</translation>
    </message>
    <message>
        <source>The provider has orders that the ledger lacks, and they could not be recorded just now.</source>
        <translation>El proveedor tiene órdenes que el libro no tiene, y ahora no se pudieron registrar.</translation>
    </message>
    <message>
        <source>The provider calls it %1.</source>
        <translation>El proveedor la llama %1.</translation>
    </message>
    <message>
        <source>%1 does not list it, which proves nothing.</source>
        <translation>%1 no la tiene en su lista, lo cual no prueba nada.</translation>
    </message>
    <message>
        <source>The provider did not pay it: %1</source>
        <translation>El proveedor no la pagó: %1</translation>
    </message>
    <message>
        <source>The order %1 was called unpaid on a person&apos;s word, and the last look does not bear that out: %2</source>
        <translation>La orden %1 se dio por no pagada por la palabra de una persona, y la última comprobación no lo confirma: %2</translation>
    </message>
    <message>
        <source>%1 is final, and no endpoint gave its contents.</source>
        <translation>%1 es definitiva, y ningún nodo dio su contenido.</translation>
    </message>
    <message>
        <source>%1 is final, and Landfall finds no transfer in it of this amount from this wallet to this recipient.</source>
        <translation>%1 es definitiva, y Landfall no encuentra en ella ninguna transferencia de este importe desde esta cartera a este destinatario.</translation>
    </message>
    <message>
        <source>%1 is final, and its transfer has been credited to another payment.</source>
        <translation>%1 es definitiva, y su transferencia se ha atribuido a otro pago.</translation>
    </message>
    <message>
        <source>The provider&apos;s transfer %1 has another id, recipient or amount than this order.</source>
        <translation>La transferencia %1 del proveedor tiene otro id, destinatario o importe que esta orden.</translation>
    </message>
    <message>
        <source>The provider has its transfer %1 under way.</source>
        <translation>El proveedor tiene en curso su transferencia %1.</translation>
    </message>
    <message>
        <source>The provider calls its transfer %1 done.</source>
        <translation>El proveedor da por hecha su transferencia %1.</translation>
    </message>
    <message>
        <source>its transfer %1 has failed (%2)</source>
        <translation>su transferencia %1 ha fallado (%2)</translation>
    </message>
    <message>
        <source>The sandbox pays only through its practice provider, %1, and that one works only on the sandbox.</source>
        <translation>El simulador solo paga mediante su proveedor de práctica, %1, y este solo funciona en el simulador.</translation>
    </message>
    <message>
        <source>A signer&apos;s name begins with pkcs11:, vault: or command:.</source>
        <translation>El nombre de un firmante empieza por pkcs11:, vault: o command:.</translation>
    </message>
    <message>
        <source>The signer calls its key %1, and signs with another. Nothing was stored or sent.</source>
        <translation>El firmante dice que su clave es %1, y firma con otra. No se guardó ni se envió nada.</translation>
    </message>
    <message>
        <source>%1 gave no signatures within %2.</source>
        <translation>%1 no dio ninguna firma en %2.</translation>
    </message>
    <message>
        <source>The signer %1 failed: %2</source>
        <translation>El firmante %1 falló: %2</translation>
    </message>
    <message>
        <source>The signer %1 printed something else than an address, or than one signature in base64 for each message.</source>
        <translation>El firmante %1 escribió algo distinto de una dirección, o de una firma en base64 por cada mensaje.</translation>
    </message>
    <message>
        <source>A Vault key is named like this, and with nothing else: vault:https://HOST:8200/MOUNT/KEY?version=1&amp;token-file=FILE. Plain http works only on this machine.</source>
        <translation>Una clave de Vault se nombra así, y sin nada más: vault:https://HOST:8200/MOUNT/KEY?version=1&amp;token-file=FILE. El http sin cifrar solo funciona en esta máquina.</translation>
    </message>
    <message>
        <source>Vault is sealed. Unseal it, then try again.</source>
        <translation>Vault está sellado. Desbloquéelo e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Vault does not allow that. The token has expired, or its policy lacks update on sign/KEY or read on keys/KEY.</source>
        <translation>Vault no lo permite. El token ha caducado, o a su política le falta update en sign/KEY o read en keys/KEY.</translation>
    </message>
    <message>
        <source>Vault gave no usable answer: %1</source>
        <translation>Vault no dio una respuesta útil: %1</translation>
    </message>
    <message>
        <source>Vault refused, with the status %1. Check the mount, the key&apos;s name and its version. %2</source>
        <translation>Vault se negó, con el estado %1. Compruebe el punto de montaje, el nombre de la clave y su versión. %2</translation>
    </message>
    <message>
        <source>Vault&apos;s key &quot;%1&quot; has no version %2 that is a plain ed25519 key.</source>
        <translation>La clave «%1» de Vault no tiene una versión %2 que sea una clave ed25519 simple.</translation>
    </message>
    <message>
        <source>The PKCS#11 token failed: %1</source>
        <translation>El dispositivo PKCS#11 falló: %1</translation>
    </message>
    <message>
        <source>That is not a PKCS#11 URI with a module, or it has a misspelt attribute. It looks like this: pkcs11:token=LABEL;object=LABEL?module-path=FILE&amp;pin-source=file:FILE</source>
        <translation>Eso no es una URI PKCS#11 con un módulo, o tiene un atributo mal escrito. Tiene esta forma: pkcs11:token=LABEL;object=LABEL?module-path=FILE&amp;pin-source=file:FILE</translation>
    </message>
    <message>
        <source>A PIN must not stand in the URI, where others can see it. Name a file with pin-source, or type it when asked.</source>
        <translation>Un PIN no debe ir en la URI, donde otros pueden verlo. Indique un archivo con pin-source, o escríbalo cuando se le pida.</translation>
    </message>
    <message>
        <source>%1 cannot be loaded as a PKCS#11 module.</source>
        <translation>%1 no se puede cargar como módulo PKCS#11.</translation>
    </message>
    <message>
        <source>The URI fits %1 tokens, and must fit one. Check its token label, and that the device is there.</source>
        <translation>La URI corresponde a %1 dispositivos, y debe corresponder a uno. Compruebe su etiqueta token, y que el dispositivo está conectado.</translation>
    </message>
    <message>
        <source>The token has no such Ed25519 key with both its halves. Check the object label or the id.</source>
        <translation>El dispositivo no tiene esa clave Ed25519 con sus dos mitades. Compruebe la etiqueta object o el id.</translation>
    </message>
    <message>
        <source>The URI fits several keys on the token. Name one by its object label or its id.</source>
        <translation>La URI corresponde a varias claves del dispositivo. Indique una por su etiqueta object o su id.</translation>
    </message>
    <message>
        <source>The token did not take the PIN. It was not tried again, since a device locks after a few tries.</source>
        <translation>El dispositivo no aceptó el PIN. No se intentó de nuevo, porque se bloquea tras unos pocos intentos.</translation>
    </message>
    <message>
        <source>The period begins on %1, which is after its last day, %2.</source>
        <translation>El periodo empieza el %1, que es posterior a su último día, el %2.</translation>
    </message>
    <message>
        <source>The ledger knows no asset called %1. It knows %2.</source>
        <translation>El libro no conoce ningún activo llamado %1. Conoce %2.</translation>
    </message>
    <message>
        <source>No endpoint gives the balances around the transaction %1. Use one that keeps the whole history.</source>
        <translation>Ningún nodo da los saldos en torno a la transacción %1. Use uno que conserve todo el historial.</translation>
    </message>
    <message>
        <source>The balance rose by %1 %2, and the endpoint lists nothing that did it.</source>
        <translation>El saldo subió %1 %2, y el nodo no muestra nada que lo causara.</translation>
    </message>
    <message>
        <source>The balance fell by %1 %2, and the endpoint lists nothing that did it.</source>
        <translation>El saldo bajó %1 %2, y el nodo no muestra nada que lo causara.</translation>
    </message>
    <message>
        <source>after the last transaction</source>
        <translation>después de la última transacción</translation>
    </message>
    <message>
        <source>just before the transaction %1</source>
        <translation>justo antes de la transacción %1</translation>
    </message>
    <message>
        <source>The endpoint lacks the oldest blocks, so the opening balance is that of its first one, which may lie inside the period. One that keeps the whole history can tell.</source>
        <translation>Al nodo le faltan los bloques más antiguos, así que el saldo inicial es el de su primer bloque, que puede caer dentro del periodo. Uno que conserve todo el historial puede aclararlo.</translation>
    </message>
    <message>
        <source>The records say that %1 paid, and the account&apos;s history lacks it.</source>
        <translation>Los registros dicen que %1 pagó, y no figura en el historial de la cuenta.</translation>
    </message>
    <message>
        <source>The transaction %1 paid, and the records say that it did not.</source>
        <translation>La transacción %1 pagó, y los registros dicen que no.</translation>
    </message>
    <message>
        <source>The transaction %1 failed, and the records say that it paid.</source>
        <translation>La transacción %1 falló, y los registros dicen que pagó.</translation>
    </message>
    <message>
        <source>The records say that %1 received %2, and the chain shows %3, in the transaction %4.</source>
        <translation>Los registros dicen que %1 recibió %2, y la cadena muestra %3, en la transacción %4.</translation>
    </message>
    <message>
        <source>This is not an auditor&apos;s pack, or it is damaged, or a later version made it.</source>
        <translation>Esto no es un paquete de auditoría, o está dañado, o lo hizo una versión posterior.</translation>
    </message>
    <message>
        <source>The pack is of another cluster than the endpoint.</source>
        <translation>El paquete es de un clúster distinto al del nodo.</translation>
    </message>
    <message>
        <source>The pack opens with %1, and the chain with %2.</source>
        <translation>El paquete empieza con %1, y la cadena con %2.</translation>
    </message>
    <message>
        <source>The pack closes with %1, and the chain with %2.</source>
        <translation>El paquete termina con %1, y la cadena con %2.</translation>
    </message>
    <message>
        <source>What the pack says of the transaction %1 is not what the chain shows in this period.</source>
        <translation>Lo que el paquete dice de la transacción %1 no es lo que la cadena muestra en este periodo.</translation>
    </message>
    <message>
        <source>The transaction %1 moved money in this period, and the pack lacks it.</source>
        <translation>La transacción %1 movió dinero en este periodo, y falta en el paquete.</translation>
    </message>
    <message>
        <source>What the pack calls unexplained is not what this endpoint leaves unexplained.</source>
        <translation>Lo que el paquete da por inexplicado no es lo que este nodo deja sin explicar.</translation>
    </message>
    <message>
        <source>The pack gives its asset another name, or other decimals, than the chain does.</source>
        <translation>El paquete da a su activo un nombre o unos decimales distintos de los de la cadena.</translation>
    </message>
    <message>
        <source>Cannot write the workbook. Check that the disk has room, also in the folder for temporary files.</source>
        <translation>No se puede escribir la hoja de cálculo. Compruebe que el disco tiene espacio, también en la carpeta de archivos temporales.</translation>
    </message>
    <message>
        <source>A sheet cannot hold so many rows. Export a shorter period, or use CSV.</source>
        <translation>Una hoja no admite tantas filas. Exporte un periodo más corto, o use CSV.</translation>
    </message>
    <message>
        <source>%1, which had not ended when this was made</source>
        <translation>%1, que no había terminado cuando se generó esto</translation>
    </message>
    <message>
        <source>This backup is older than its first paying account, so it does not say whose history to read. Finish on the command line, where each account that has paid can be named.</source>
        <translation>Esta copia es anterior a su primera cuenta pagadora, así que no dice qué historial hay que leer. Termine en la línea de órdenes, donde puede indicar cada cuenta que haya pagado.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2. Choose another place.</source>
        <translation>No se puede guardar %1: %2. Elija otro lugar.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left untouched. Choose another name.</source>
        <translation>%1 ya existe y no se ha tocado. Elija otro nombre.</translation>
    </message>
    <message>
        <source>as did at least %1 earlier runs</source>
        <translation>igual que al menos %1 remesas anteriores</translation>
    </message>
    <message>
        <source>as did at least 1 earlier run</source>
        <translation>igual que al menos 1 remesa anterior</translation>
    </message>
    <message>
        <source>%1 that other runs did not pay</source>
        <translation>%1 que otras remesas no pagaron</translation>
    </message>
    <message>
        <source>the invoice &quot;%1&quot; may be one that the run &quot;%2&quot; has as &quot;%3&quot;, for the same recipient and amount; if so, delete this row</source>
        <translation>la factura &quot;%1&quot; puede ser la que la remesa &quot;%2&quot; tiene como &quot;%3&quot;, con el mismo destinatario e importe; si es así, elimine esta fila</translation>
    </message>
    <message>
        <source>the run &quot;%2&quot; has the invoice &quot;%1&quot; too, for the same amount but to %3; if it is one invoice, delete this row</source>
        <translation>la remesa &quot;%2&quot; también tiene la factura &quot;%1&quot;, por el mismo importe pero a %3; si es una sola factura, elimine esta fila</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; has %2 for this recipient, from this file or another version of it, and this row comes on top; for a correction, pay only the difference</source>
        <translation>la remesa &quot;%1&quot; tiene %2 para este destinatario, de este archivo o de otra versión suya, y esta fila se paga además; si es una corrección, pague solo la diferencia</translation>
    </message>
    <message>
        <source>the memo has changed, but the payment keeps the one it was stored with; if the row is for somebody else, pay it in a new run</source>
        <translation>el memo ha cambiado, pero el pago conserva aquel con el que se guardó; si la fila es para otra persona, páguela en una remesa nueva</translation>
    </message>
    <message>
        <source>left out, although what was paid differs in its amount, its memo or how often it was paid: %1. Check that nothing more is owed</source>
        <translation>se excluye, aunque lo pagado difiere en el importe, el memo o el número de veces: %1. Compruebe que no se debe nada más</translation>
    </message>
    <message>
        <source>another column is the reference, so an invoice in column %1 could be paid twice; to check them, make that column the reference</source>
        <translation>otra columna es la referencia, así que una factura de la columna %1 podría pagarse dos veces; para comprobarlas, elija esa columna como referencia</translation>
    </message>
    <message>
        <source>%1 in column %2 is a long number that a spreadsheet has cut short; format the column as text and enter it again</source>
        <translation>%1, en la columna %2, es un número largo que una hoja de cálculo ha recortado; dé formato de texto a la columna y escríbalo de nuevo</translation>
    </message>
    <message>
        <source>the chain shows this file as paid in %2, and the run &quot;%1&quot; waits to pay the same</source>
        <translation>la cadena muestra este archivo como pagado en %2, y la remesa &quot;%1&quot; espera para pagar lo mismo</translation>
    </message>
    <message>
        <source>%1. If those are the same debts, cancel that run first; if both are owed, allow repeats</source>
        <translation>%1. Si son las mismas deudas, cancele antes esa remesa; si se deben ambas, permita las repeticiones</translation>
    </message>
    <message>
        <source>its row left %1 and is back, so it can be retried</source>
        <translation>su fila salió de %1 y ha vuelto, así que se puede reintentar</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; dropped this row when its file was corrected; if this is the file from before that, delete the row</source>
        <translation>la remesa &quot;%1&quot; retiró esta fila al corregirse su archivo; si este es el archivo anterior a la corrección, borre la fila</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; has failed to pay %2. If those are what is owed, retry that run, or correct its own file. Skipping would leave them unpaid, and allowing repeats would make them owed twice</source>
        <translation>la remesa &quot;%1&quot; no pudo pagar %2. Si eso es lo que se debe, reintente esa remesa o corrija su propio archivo. Si omite las filas quedarán sin pagar, y si permite repeticiones se deberán dos veces</translation>
    </message>
    <message>
        <source>Payment %1 left the run &quot;%2&quot; when its file was corrected, so another row may stand for it. Nothing changed. If it is owed as well, put it back in that file, pay the file, and then retry it.</source>
        <translation>El pago %1 salió de la remesa &quot;%2&quot; al corregirse su archivo, así que otra fila puede ocupar su lugar. No cambió nada. Si también se debe, vuelva a ponerlo en ese archivo, pague el archivo y después reinténtelo.</translation>
    </message>
    <message>
        <source>%1 went to this recipient on %2, for a debt that the restored ledger lacks; if this row is that debt, pay only the difference</source>
        <translation>este destinatario recibió %1 el %2, por una deuda que falta en el libro restaurado; si esta fila es esa deuda, pague solo la diferencia</translation>
    </message>
    <message>
        <source>%1; not sent</source>
        <translation>%1; sin enviar</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; has yet to pay the people of %2, and will when it is resumed; if this file replaces it, cancel that run first, and allow for what it has paid</source>
        <translation>la remesa &quot;%1&quot; aún debe pagar a las personas de %2, y lo hará al reanudarse; si este archivo la sustituye, anule antes esa remesa y tenga en cuenta lo que ya ha pagado</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; of %2 has about the same amounts for most of these people; check that this is not the same list, exported again</source>
        <translation>la remesa &quot;%1&quot; del %2 tiene casi los mismos importes para la mayoría de estas personas; compruebe que no es la misma lista, exportada de nuevo</translation>
    </message>
    <message>
        <source>This row was stored under an earlier policy, and will now fail. %1</source>
        <translation>Esta fila se guardó con una política anterior, y ahora fallará. %1</translation>
    </message>
    <message>
        <source>Nothing was stored. A large file is sorted in the temporary folder, so first check that there is room there, or name another folder in TMPDIR. %1</source>
        <translation>No se guardó nada. Un archivo grande se ordena en la carpeta temporal, así que compruebe primero que hay espacio en ella, o indique otra carpeta en TMPDIR. %1</translation>
    </message>
</context>
<context>
    <name>landfall::TrendCharts</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Payments settled</source>
        <translation>Pagos completados</translation>
    </message>
    <message>
        <source>Time to finality</source>
        <translation>Tiempo hasta ser definitivo</translation>
    </message>
    <message>
        <source>Attempts by error class</source>
        <translation>Intentos por clase de error</translation>
    </message>
    <message>
        <source>Nothing has been sent yet.</source>
        <translation>Aún no se ha enviado nada.</translation>
    </message>
    <message>
        <source>Nothing became final in this span.</source>
        <translation>Nada se hizo definitivo en este periodo.</translation>
    </message>
    <message>
        <source>Paid in each %1</source>
        <translation>Pagados cada %1</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Máximo</translation>
    </message>
</context>
<context>
    <name>landfall::UnknownDetail</name>
    <message>
        <source>Decide without proof…</source>
        <translation>Decidir sin prueba…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>No proof</source>
        <translation>Sin prueba</translation>
    </message>
    <message>
        <source>Proven paid</source>
        <translation>Pago probado</translation>
    </message>
    <message>
        <source>Proven failed</source>
        <translation>Fallo probado</translation>
    </message>
    <message>
        <source>Proven expired</source>
        <translation>Caducidad probada</translation>
    </message>
    <message>
        <source>Record as paid</source>
        <translation>Registrar como pagada</translation>
    </message>
    <message>
        <source>Record as failed</source>
        <translation>Registrar como fallida</translation>
    </message>
    <message>
        <source>Record as expired</source>
        <translation>Registrar como caducada</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>La prueba</translation>
    </message>
    <message>
        <source>What the endpoints said</source>
        <translation>Lo que dijeron los nodos</translation>
    </message>
    <message>
        <source>At stake: %1</source>
        <translation>En juego: %1</translation>
    </message>
    <message>
        <source>Signed %1 for the run “%2”. No block after height %3 can execute it.</source>
        <translation>Firmada el %1 para la remesa «%2». Ningún bloque posterior a la altura %3 puede ejecutarla.</translation>
    </message>
    <message>
        <source>Neither silence nor “not found” is proof: it may have paid all the same.</source>
        <translation>Ni el silencio ni un «no encontrada» son prueba: aun así puede haber pagado.</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Payments at stake</source>
        <translation>Pagos en juego</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Ordered %1 for the run “%2”. An order has no deadline, so the provider may still pay it.</source>
        <translation>Ordenada el %1 para la remesa «%2». Una orden no tiene plazo, así que el proveedor aún puede pagarla.</translation>
    </message>
</context>
<context>
    <name>landfall::WelcomePage</name>
    <message>
        <source>Pay people on Solana exactly once, and be able to prove it.</source>
        <translation>Pague en Solana exactamente una vez, y pueda demostrarlo.</translation>
    </message>
    <message>
        <source>Try the sandbox</source>
        <translation>Probar el simulador</translation>
    </message>
    <message>
        <source>A practice chain. No account, network or money.</source>
        <translation>Una cadena de práctica. Sin cuenta, red ni dinero.</translation>
    </message>
    <message>
        <source>New ledger</source>
        <translation>Nuevo libro</translation>
    </message>
    <message>
        <source>Start paying on mainnet, devnet or your own cluster.</source>
        <translation>Empiece a pagar en mainnet, devnet o su propio clúster.</translation>
    </message>
    <message>
        <source>Open a ledger</source>
        <translation>Abrir un libro</translation>
    </message>
    <message>
        <source>Carry on with a run, or clear a quarantine.</source>
        <translation>Continúe una remesa o levante una cuarentena.</translation>
    </message>
    <message>
        <source>View read-only</source>
        <translation>Ver en solo lectura</translation>
    </message>
    <message>
        <source>For an audit. No key or network, and no change.</source>
        <translation>Para auditar. Sin clave, sin red y sin cambios.</translation>
    </message>
    <message>
        <source>Recent ledgers</source>
        <translation>Libros recientes</translation>
    </message>
    <message>
        <source>Forget this ledger and its saved endpoints</source>
        <translation>Olvidar este libro y sus nodos guardados</translation>
    </message>
    <message>
        <source>Left with an unfinished run</source>
        <translation>Quedó con una remesa sin terminar</translation>
    </message>
</context>
<context>
    <name>landfall::Workspace</name>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Pagar</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>Transacciones</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Seguridad</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Cuarentena</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>&amp;Pay</source>
        <translation>&amp;Pagar</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
        <source>&amp;Type one payment…</source>
        <translation>&amp;Escribir un pago…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Resume…</source>
        <translation>&amp;Reanudar…</translation>
    </message>
    <message>
        <source>Drill: two small payments go out, and the endpoint goes silent. In a few seconds the account is in quarantine. Clear it without paying anyone twice.</source>
        <translation>Simulacro: salen dos pagos pequeños y el nodo deja de responder. En unos segundos la cuenta estará en cuarentena. Libérela sin pagar a nadie dos veces.</translation>
    </message>
    <message>
        <source>Practice key</source>
        <translation>Clave de práctica</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>Payees</source>
        <translation>Beneficiarios</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Wallets</source>
        <translation>Carteras</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Extracto</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprobaciones</translation>
    </message>
</context>
<context>
    <name>landfall::kit::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>landfall::kit::ElidedLabel</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
</context>
<context>
    <name>landfall::kit::SplitBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>landfall::kit::StateView</name>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Reading the ledger.</source>
        <translation>Leyendo el libro.</translation>
    </message>
</context>
</TS>
